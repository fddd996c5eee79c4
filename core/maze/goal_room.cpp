#include "core/maze/goal_room.h"

#include "core/maze/area.h"

namespace gridwright {

CellRange centreOf(Size size)
{
    return {{(size.width - 1) / 2, (size.height - 1) / 2}, {size.width / 2, size.height / 2}};
}

void putGoalInCentre(Maze& maze)
{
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
        for (const Direction way : {Direction::Up, Direction::Right}) {
            if (model.isOpen(goal, way) && goals.contains(neighbour(goal, way)))
                maze.set(wallOf(goal, way), false);
        }
    }
}

} // namespace gridwright
