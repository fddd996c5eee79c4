#include "core/maze/walker.h"

#include "core/maze/analysis.h"

#include <algorithm>
#include <cstdlib>

namespace gridwright {

std::optional<Side> sideToward(const Maze& maze, Cell cell, Direction way, bool takesSecond)
{
    const Sides all = maze.sidesOf(cell);
    if (!maze.tiling())
        return all[static_cast<std::size_t>(way)];
    const Cell step = neighbour({}, way);
    const auto fitOf = [&](const Side& side) {
        const Point outward = maze.tiling()->wayOut(cell, side.wall).to - maze.centreOf(cell);
        return std::lround(1000 * outward.unit().dot({1.0 * step.x, 1.0 * step.y}));
    };
    std::vector<Side> sides;
    std::ranges::copy_if(all, std::back_inserter(sides), [&](const Side& side) { return fitOf(side) > 600; });
    std::ranges::stable_sort(sides, std::greater(), fitOf);
    if (sides.empty())
        return std::nullopt;
    return takesSecond && sides.size() > 1 ? sides[1] : sides[0];
}

bool Walker::hasArrived(const Maze& maze) const
{
    return goalsOf(maze).contains(at);
}

void Walker::go(const Maze& maze, Direction way, int count, bool takesSecond)
{
    for (; count > 0 && !hasArrived(maze); --count) {
        std::optional<Side> side = sideToward(maze, at, way, takesSecond);
        if (side && !maze.isOpen(*side))
            side = sideToward(maze, at, way, !takesSecond);
        wasStopped = !side || !maze.isOpen(*side);
        if (wasStopped)
            return;
        at = side->to;
        ++steps;
    }
}

void Walker::goTowards(const Maze& maze, Cell cell)
{
    if (maze.tiling()) {
        const auto distanceOf = [&](Cell from) {
            return distanceBetween(maze.centreOf(from), maze.centreOf(cell));
        };
        for (; maze.hasCell(cell) && at != cell && !hasArrived(maze); ++steps) {
            const Side side =
                std::ranges::min(maze.sidesOf(at), {}, [&](const Side& each) { return distanceOf(each.to); });
            wasStopped = !maze.isOpen(side) || distanceOf(side.to) >= distanceOf(at);
            if (wasStopped)
                return;
            at = side.to;
        }
        return;
    }
    const Cell offset = cell - at;
    if (offset.y == 0)
        go(maze, offset.x > 0 ? Direction::Right : Direction::Left, std::abs(offset.x));
    else if (offset.x == 0)
        go(maze, offset.y > 0 ? Direction::Up : Direction::Down, std::abs(offset.y));
}

} // namespace gridwright
