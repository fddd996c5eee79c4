#include "core/maze/walker.h"

#include "core/maze/analysis.h"

#include <cstdlib>

namespace gridwright {

bool Walker::hasArrived(const Maze& maze) const
{
    return goalsOf(maze).contains(at);
}

void Walker::go(const Maze& maze, Direction way, int count)
{
    for (; count > 0 && !hasArrived(maze); --count) {
        wasStopped = !maze.isOpen(at, way);
        if (wasStopped)
            return;
        at = neighbour(at, way);
        ++steps;
    }
}

void Walker::goTowards(const Maze& maze, Cell cell)
{
    const Cell offset = cell - at;
    if (offset.y == 0)
        go(maze, offset.x > 0 ? Direction::Right : Direction::Left, std::abs(offset.x));
    else if (offset.x == 0)
        go(maze, offset.y > 0 ? Direction::Up : Direction::Down, std::abs(offset.y));
}

} // namespace gridwright
