#include "core/maze/route.h"

#include <algorithm>
#include <cmath>

namespace gridwright {
namespace {

/// Cells that lie off the route, and hang together.
struct SideArea {
    int cells = 0;
    /// How many passages join it to the route.
    int doors = 0;
};

/// Adds all that can be reached from a cell without touching the route to `seen`.
SideArea takeSideArea(const Grid auto& grid, const Maze& maze, Cell first, const BitPlane& route,
                      BitPlane& seen, StepCounter& counter)
{
    SideArea area;
    seen.set(first, true);
    for (std::vector<Cell> waiting{first}; !waiting.empty() && counter.advance(); ++area.cells) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        for (const auto& [next, wall] : grid.sidesOf(cell)) {
            if (!grid.contains(next) || maze.has(wall))
                continue;
            if (!seen.test(next)) {
                seen.set(next, true);
                waiting.push_back(next);
            } else if (route.test(next)) {
                ++area.doors;
            }
        }
    }
    return area;
}

/// A step straight toward the goal draws a solver nine times as much as one straight away from it.
double pullOf(const Maze& maze, Cell from, Cell to, Cell goal)
{
    const Point here = maze.centreOf(from);
    const double cosine = (maze.centreOf(to) - here).unit().dot((maze.centreOf(goal) - here).unit());
    return (2 + cosine) * (2 + cosine);
}

/// A bend of up to 45 degrees is no turn, so that following a ring is none.
bool isTurn(const Maze& maze, Cell from, Cell at, Cell to)
{
    const Point in = maze.centreOf(at) - maze.centreOf(from);
    const Point out = maze.centreOf(to) - maze.centreOf(at);
    return in.dot(out) < std::abs(in.turnedLeft().dot(out));
}

} // namespace

std::vector<Cell> routeTo(const std::set<Cell>& goals, const Maze& maze, const Flood& flood)
{
    std::optional<Cell> nearest;
    for (const Cell goal : goals) {
        if (flood.distance(goal) && (!nearest || flood.distance(goal) < flood.distance(*nearest)))
            nearest = goal;
    }
    if (!nearest)
        return {};

    std::vector<Cell> route{*nearest};
    for (int distance = *flood.distance(*nearest) - 1; distance >= 0; --distance) {
        route.push_back(maze.withGrid([&](const Grid auto& grid) {
            const auto sides = grid.sidesOf(route.back());
            return std::ranges::find_if(sides,
                                        [&](const Side& side) {
                                            return maze.isOpen(side) && flood.distance(side.to) == distance;
                                        })
                ->to;
        }));
    }
    std::ranges::reverse(route);
    return route;
}

Result<RouteFigures> figuresOf(const std::vector<Cell>& route, const Maze& maze, const Progress& progress)
{
    RouteFigures figures;
    if (route.size() < 2)
        return figures;
    BitPlane onRoute(maze.size());
    for (const Cell cell : route)
        onRoute.set(cell, true);
    BitPlane seen = onRoute;

    StepCounter counter(progress, maze.size().area());
    auto effort = static_cast<double>(route.size());
    for (std::size_t i = 0; i + 1 < route.size(); ++i) {
        int waysOn = i == 0 ? 0 : -1;
        for (const Side& side : maze.sidesOf(route[i])) {
            if (!maze.isOpen(side))
                continue;
            ++waysOn;
            if (seen.test(side.to))
                continue;
            const SideArea area = maze.withGrid([&](const Grid auto& grid) {
                return takeSideArea(grid, maze, side.to, onRoute, seen, counter);
            });
            const double pull = pullOf(maze, route[i], side.to, route.back());
            const double chance = pull / (pull + pullOf(maze, route[i], route[i + 1], route.back()));
            // A dead end is searched to its last cell, while an area with other doors is left by the first
            // that is found.
            effort += chance * area.cells / std::max(area.doors, 1);
        }
        if (counter.isStopped())
            return cancelled();
        figures.forks += waysOn > 1 ? 1 : 0;
        figures.turns += i > 0 && isTurn(maze, route[i - 1], route[i], route[i + 1]) ? 1 : 0;
    }

    // Rounding keeps a seed's maze the same where libraries differ in the last digit of a sine.
    figures.effort = std::round(100 * effort) / 100;
    return figures;
}

Difficulty RouteFigures::difficulty() const
{
    const auto isReached = [this](Difficulty grade) { return effort >= leastEffortOf(grade); };
    return allDifficulties[static_cast<std::size_t>(std::ranges::count_if(allDifficulties, isReached) - 1)];
}

double leastEffortOf(Difficulty difficulty)
{
    constexpr std::array efforts{0.0, 80.0, 180.0, 400.0};
    return efforts[static_cast<std::size_t>(difficulty)];
}

} // namespace gridwright
