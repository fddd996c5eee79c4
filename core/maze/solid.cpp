#include "core/maze/solid.h"

#include "core/maze/area.h"
#include "core/maze/border.h"

#include <algorithm>
#include <bit>
#include <climits>

namespace gridwright {
namespace {

/// The leftmost or the rightmost free cell of a row.
std::optional<int> outermostFreeColumn(const Maze& maze, int y, bool isLeftmost)
{
    const std::span<const BitPlane::Word> row = maze.solid().row(y);
    for (std::size_t step = 0; step < row.size(); ++step) {
        const std::size_t index = isLeftmost ? step : row.size() - 1 - step;
        if (const BitPlane::Word free = ~row[index] & BitPlane::columnsBelow(maze.size().width, index))
            return static_cast<int>(index) * BitPlane::wordBits
                   + (isLeftmost ? std::countr_zero(free) : 63 - std::countl_zero(free));
    }
    return std::nullopt;
}

} // namespace

Maze mazeOfSolidCells(Size size, const BitPlane& solid)
{
    Maze maze = borderedMaze(size);
    BitPlane plane(maze.corners());
    plane.copy(solid, cellsOf(size), {});
    maze.setSolid(std::move(plane));
    return maze;
}

bool hasOnlySolidWalls(const Maze& maze)
{
    Maze bare = maze;
    setInnerWalls(bare, false);
    return bare == maze;
}

void digOut(Maze& maze, Cell cell)
{
    if (!maze.isSolid(cell))
        return;
    maze.setSolid(cell, false);
    for (const auto& [to, wall] : maze.sidesOf(cell)) {
        if (maze.hasCell(to))
            maze.set(wall, false);
    }
}

void keepEnclosedSolidCells(Maze& maze, const Maze& model, const std::function<Cell(Cell)>& place)
{
    if (model.solidCount() == 0)
        return;
    BitPlane kept(maze.corners());
    for (const Cell cell : model.cells()) {
        const auto isWall = [&maze](const Side& side) { return maze.has(side.wall); };
        if (model.isSolid(cell) && maze.hasCell(place(cell))
            && std::ranges::all_of(maze.sidesOf(place(cell)), isWall))
            kept.set(place(cell), true);
    }
    maze.setSolid(std::move(kept));
}

void copySolidCells(Maze& to, const Maze& from, CellRange area, Cell shift)
{
    if (to.solidCount() == 0 && from.solidCount() == 0)
        return;
    area = area & from.cells() & to.cells().movedBy(-shift);
    BitPlane plane = to.solidCount() > 0 ? to.solid() : BitPlane(to.corners());
    if (from.solidCount() > 0)
        plane.copy(from.solid(), area, shift);
    else
        plane.fill(area.movedBy(shift), false);
    to.setSolid(std::move(plane));
}

std::optional<Cell> freeCellNearestTo(Point point, const Maze& maze)
{
    std::optional<Cell> nearest;
    double least = HUGE_VAL;
    for (const Cell cell : maze.cells()) {
        // The margin gives a tie to the first cell, however the two distances were rounded.
        if (maze.isFree(cell) && distanceBetween(point, maze.centreOf(cell)) < least - 1e-6) {
            least = distanceBetween(point, maze.centreOf(cell));
            nearest = cell;
        }
    }
    return nearest;
}

Cell nearestFreeCell(const Maze& maze, Cell corner)
{
    if (!maze.isSolid(corner))
        return corner;
    if (maze.tiling())
        return freeCellNearestTo(maze.centreOf(corner), maze).value_or(corner);
    Cell nearest = corner;
    int least = INT_MAX;
    for (int rows = 0; rows < std::min(least, maze.size().height); ++rows) {
        const int y = std::abs(corner.y - rows);
        const std::optional<int> x = outermostFreeColumn(maze, y, corner.x == 0);
        if (x && rows + std::abs(*x - corner.x) < least) {
            least = rows + std::abs(*x - corner.x);
            nearest = {*x, y};
        }
    }
    return nearest;
}

} // namespace gridwright
