#pragma once

#include "core/grid/cell_range.h"

#include <map>
#include <optional>

namespace gridwright {

/// What a note on the board means. The painter gives each a shape as well as a colour.
enum class NoteStyle { None, Seen, Waiting, Found, Fault, Missed, Guess, Jump, Outside, Repeat };

/// A line between the centres of two cells. `from` comes first in reading order.
struct Link {
    Cell from;
    Cell to;

    static constexpr Link between(Cell a, Cell b) { return a < b ? Link{a, b} : Link{b, a}; }
    friend constexpr auto operator<=>(Link, Link) = default;
};

/// Notes drawn over a board, as plain data: one step of an algorithm, or a pupil's guess and its marking.
struct Annotations {
    std::map<Cell, NoteStyle> cells{};
    std::map<Cell, int> numbers{};
    std::map<Link, NoteStyle> links{};
    /// Lines from corner to corner of a maze.
    std::map<Link, NoteStyle> walls{};

    /// Whether a maze's start and goals matter, and so are shown even if they are not marked.
    bool showsStartAndGoals = false;

    // The area, the cell and the link that the current step is looking at.
    std::optional<CellRange> area{};
    std::optional<Cell> focus{};
    std::optional<Link> focusLink{};
    /// If set, a robot facing this way is drawn on the `focus` cell.
    std::optional<Direction> heading{};
};

} // namespace gridwright
