#include "core/maze/selection.h"

#include "core/maze/area.h"

namespace gridwright {

void Selection::lift(const Maze& maze)
{
    if (isFloating())
        return;
    Maze rest = maze;
    clearArea(rest, cells);
    piece = std::make_shared<const Maze>(pieceOf(maze, cells));
    underneath = std::make_shared<const Maze>(std::move(rest));
}

void Selection::moveTo(Cell first)
{
    const CellRange places{-piece->cells().last, underneath->cells().last};
    cells = piece->cells().movedBy(places.nearestTo(first));
}

Maze Selection::laidDown() const
{
    Maze maze = *underneath;
    stamp(maze, *piece, cells.first);
    return maze;
}

} // namespace gridwright
