#include "core/maze/goal_room.h"

#include "core/maze/area.h"
#include "core/maze/solid.h"

namespace gridwright {

CellRange centreOf(Size size)
{
    return {{(size.width - 1) / 2, (size.height - 1) / 2}, {size.width / 2, size.height / 2}};
}

std::optional<Cell> centralCellOf(const Maze& maze)
{
    return freeCellNearestTo({maze.extent().width / 2.0, maze.extent().height / 2.0}, maze);
}

void putGoalInCentre(Maze& maze)
{
    if (maze.tiling()) {
        if (const std::optional<Cell> centre = centralCellOf(maze))
            maze.marks().goals = {*centre};
        return;
    }
    const CellRange centre = centreOf(maze.size());
    setInnerWalls(maze, centre, false);
    maze.marks().goals.clear();
    for (const Cell cell : centre)
        maze.marks().goals.insert(cell);
    maze.restoreSolidCells();
}

void keepGoalRoom(Maze& maze, const Maze& model)
{
    const std::set<Cell>& goals = model.marks().goals;
    for (const Cell goal : goals) {
        for (const Side& side : model.sidesOf(goal)) {
            if (model.isOpen(side) && goals.contains(side.to))
                maze.set(side.wall, false);
        }
    }
}

} // namespace gridwright
