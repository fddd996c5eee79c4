#include "core/maze/picture/blank_cells.h"

#include "core/grid/processor.h"
#include "core/maze/area.h"
#include "core/maze/entrances.h"
#include "core/maze/regions.h"

#include <algorithm>
#include <utility>

namespace gridwright {
namespace {

/// What is reached from the gaps of the border without passing a door.
struct Outside {
    explicit Outside(const Maze& maze) : cells(maze.corners())
    {
        for (std::vector<Entrance> waiting = gapsOf(maze); !waiting.empty();) {
            const Entrance way = waiting.back();
            waiting.pop_back();
            if (isDrawnPassage(maze, wallOf(way.cell, way.side))) {
                doors.push_back(way);
            } else if (!cells.test(way.cell)) {
                cells.set(way.cell, true);
                for (const Direction side : allDirections) {
                    if (maze.isOpen(way.cell, side))
                        waiting.push_back({neighbour(way.cell, side), opposite(side)});
                }
            }
        }
    }

    BitPlane cells;
    std::vector<Entrance> doors;
};

/// Holes and narrow notches are the regions beside the largest that have no walls within them.
void addHoles(BitPlane& blank, const Maze& maze)
{
    Regions regions(maze);
    forEachInnerWall(maze.cells(), [&](Wall wall) {
        if (!maze.has(wall) && !blank.test(wall.corner) && !blank.test(wall.before()))
            regions.join(wall);
    });
    std::vector<int> areas(maze.size().area());
    for (const Cell cell : maze.cells())
        ++areas[regions.rootOf(cell)];
    std::vector<bool> isDrawn(areas.size());
    isDrawn[static_cast<std::size_t>(std::ranges::max_element(areas) - areas.begin())] = true;
    forEachInnerWall(maze.cells(), [&](Wall wall) {
        if (maze.has(wall) && regions.rootOf(wall.corner) == regions.rootOf(wall.before()))
            isDrawn[regions.rootOf(wall.corner)] = true;
    });
    for (const Cell cell : maze.cells())
        blank.set(cell, blank.test(cell) || !isDrawn[regions.rootOf(cell)]);
}

} // namespace

void makeBlankCellsSolid(Maze& maze)
{
    Outside outside(maze);
    if (maze.solidCount() > 0 || countBits(outside.cells.words()) == 0)
        return;
    addHoles(outside.cells, maze);
    std::vector<Entrance>& doors = outside.doors;
    std::erase_if(doors, [&outside](Entrance door) { return outside.cells.test(door.cell); });
    Maze shape = maze;
    shape.setSolid(std::move(outside.cells));
    if (doors.size() == 2) {
        std::ranges::sort(doors, {}, [](Entrance door) { return door.cell.x - door.cell.y; });
        setEntrances(shape, {doors.front(), doors.back()});
    }
    if (doors.size() == 2 || (doors.empty() && std::cmp_greater(4 * shape.freeCount(), maze.size().area())))
        maze = std::move(shape);
}

} // namespace gridwright
