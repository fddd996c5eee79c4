#include "core/maze/ends.h"

#include "core/maze/entrances.h"
#include "core/maze/goal_room.h"
#include "core/maze/solid.h"

namespace gridwright {

Cell startOf(const Maze& maze)
{
    const auto entrances = unmarkedEntrances(maze);
    return entrances ? entrances->front().cell : markedOrCornerStart(maze);
}

std::set<Cell> goalsOf(const Maze& maze)
{
    if (const auto entrances = unmarkedEntrances(maze))
        return {entrances->back().cell};
    std::set<Cell> centre;
    for (const Cell cell : centreOf(maze.size())) {
        if (maze.marks().isForContest && maze.marks().goals.empty() && !maze.isSolid(cell))
            centre.insert(cell);
    }
    return centre.empty() ? markedOrCornerGoals(maze) : centre;
}

Cell markedOrCornerStart(const Maze& maze)
{
    return maze.marks().start ? *maze.marks().start : nearestFreeCell(maze, {});
}

std::set<Cell> markedOrCornerGoals(const Maze& maze)
{
    return maze.marks().goals.empty() ? std::set{nearestFreeCell(maze, maze.cells().last)}
                                      : maze.marks().goals;
}

} // namespace gridwright
