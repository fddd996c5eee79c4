#pragma once

#include "core/maze/maze.h"
#include "core/text/message.h"

namespace gridwright {

enum class Axis { X, Y };

constexpr int along(Cell cell, Axis axis)
{
    return axis == Axis::X ? cell.x : cell.y;
}

constexpr int across(Cell cell, Axis axis)
{
    return axis == Axis::X ? cell.y : cell.x;
}

constexpr Cell cellOn(Axis axis, int alongIt, int acrossIt)
{
    return axis == Axis::X ? Cell{alongIt, acrossIt} : Cell{acrossIt, alongIt};
}

/// Something that an exam's statement leaves open, and for which its picture shows one value.
struct Unknown {
    /// The first three are lengths: bands of columns or rows that the walls do not tell apart.
    enum class Kind { Wall, Gap, Distance, Place, Steps };

    Kind kind;
    Axis axis;
    /// Where it lies along its axis, in half cells: the middle of cell 2 is at 5. A place has its band's.
    int first;
    int last;
    /// A place counts from 1 at the band's low end.
    int drawn;
    /// How far one more step moves all that lies beyond it.
    Cell step{};
    /// The start keeps its distance to this end of the band, and else to the low one.
    bool holdsStartAtHighEnd = false;

    bool isLength() const { return kind <= Kind::Distance; }
    bool covers(int half) const { return first <= half && half <= last; }
    /// It stays the same for as long as this part of the drawing does, as in `length x 5 9`.
    std::string key() const;
};

/// Names an unknown by what it measures and by its letter, as in "the width of gap b".
Message nameOfUnknown(Unknown::Kind kind, std::string_view letter);

/// The bracket that shows an unknown on a field, as a plan shows a dimension.
struct Dimension {
    /// It is in cells.
    struct Point {
        double x = 0;
        double y = 0;
    };

    Point from;
    Point to;
    std::string label{};
    bool isFixed = false;
};

/// The middles of the walls that stand inside the border, in half cells.
std::vector<Cell> innerWallsOf(const Maze& drawing);

/// What the walls and the start suggest, with the columns first. Stairs whose keys are in `notStairs` count
/// as plain walls.
std::vector<Unknown> proposeUnknowns(const Maze& drawing, bool isEndless,
                                     const std::set<std::string>& notStairs = {});

} // namespace gridwright
