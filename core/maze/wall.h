#pragma once

#include "core/grid/cell.h"

namespace gridwright {

/// The walls that a digit of the text can stand for. The values are their bits in that digit. On every grid,
/// `Up` parts two cells of one row, and the others lead to the row below. Only hexagons have a third.
enum class Line { Right = 1, Up = 2, Third = 4 };

inline constexpr std::array bothLines{Line::Up, Line::Right};
inline constexpr std::array allLines{Line::Up, Line::Right, Line::Third};

/// A place for a wall, named by the digit that holds it. Among squares it is a line from the lower-left
/// corner of the cell with the same coordinates.
struct Wall {
    Cell corner;
    Line line = Line::Right;

    /// These two hold among squares. `before` is the cell on the left of the wall or below it, and the cell
    /// on its other side is `corner`.
    Cell end() const { return corner + (line == Line::Up ? Cell{0, 1} : Cell{1, 0}); }
    Cell before() const { return corner - (line == Line::Up ? Cell{1, 0} : Cell{0, 1}); }

    friend bool operator==(Wall, Wall) = default;
};

/// One side of a cell. On the border, `to` is no cell of the grid.
struct Side {
    Cell to;
    Wall wall;
};

constexpr Cell neighbour(Cell cell, Direction way)
{
    constexpr std::array<Cell, 4> steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    return cell + steps[static_cast<std::size_t>(way)];
}

constexpr Wall wallOf(Cell cell, Direction side)
{
    // A corner owns the walls left of and below its cell, so the other two belong to the neighbour.
    const bool isOwn = side == Direction::Left || side == Direction::Down;
    const bool isUpright = side == Direction::Left || side == Direction::Right;
    return {isOwn ? cell : neighbour(cell, side), isUpright ? Line::Up : Line::Right};
}

/// The wall that leads from a corner to the next one.
constexpr Wall wallFrom(Cell post, Direction way)
{
    const bool isOwn = way == Direction::Up || way == Direction::Right;
    return {isOwn ? post : neighbour(post, way),
            way == Direction::Up || way == Direction::Down ? Line::Up : Line::Right};
}

/// A cell, and the side on which it opens to the outside.
struct Entrance {
    Cell cell;
    /// The way that the wall faces, or the nearest of the four.
    Direction side = Direction::Left;
    Wall wall = wallOf(cell, side);

    friend bool operator==(Entrance, Entrance) = default;
};

} // namespace gridwright
