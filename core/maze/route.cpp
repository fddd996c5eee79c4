#include "core/maze/route.h"

#include <algorithm>
#include <cmath>

namespace gridwright {
namespace {

/// Adds all that can be reached from a cell to `seen`, and returns how many cells that is.
int takeSideArea(const Grid auto& grid, const Maze& maze, Cell first, BitPlane& seen, StepCounter& counter)
{
    int cells = 0;
    seen.set(first, true);
    for (std::vector<Cell> waiting{first}; !waiting.empty() && counter.advance(); ++cells) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        for (const auto& [next, wall] : grid.sidesOf(cell)) {
            if (grid.contains(next) && !maze.has(wall) && !seen.test(next)) {
                seen.set(next, true);
                waiting.push_back(next);
            }
        }
    }
    return cells;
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
    BitPlane seen(maze.size());
    for (const Cell cell : route)
        seen.set(cell, true);

    StepCounter counter(progress, maze.size().area());
    double sideAreas = 0;
    for (std::size_t i = 0; i + 1 < route.size(); ++i) {
        int waysOn = i == 0 ? 0 : -1;
        for (const Side& side : maze.sidesOf(route[i])) {
            if (!maze.isOpen(side))
                continue;
            ++waysOn;
            if (!seen.test(side.to))
                sideAreas += std::log2(maze.withGrid(
                    [&](const Grid auto& grid) { return takeSideArea(grid, maze, side.to, seen, counter); }));
        }
        if (counter.isStopped())
            return cancelled();
        figures.forks += waysOn > 1 ? 1 : 0;
        figures.turns += i > 0 && isTurn(maze, route[i - 1], route[i], route[i + 1]) ? 1 : 0;
    }

    const double detour = 1
                          - (maze.tiling() ? 0 : stepsApart(route.front(), route.back()))
                                / static_cast<double>(route.size() - 1);
    // Rounding keeps a seed's maze the same where libraries differ in the last digit of a logarithm.
    figures.score = std::round(1e4 * detour * sideAreas / std::sqrt(maze.freeCount())) / 1e4;
    return figures;
}

Difficulty RouteFigures::difficulty() const
{
    const auto isReached = [this](Difficulty grade) { return score >= leastScoreOf(grade); };
    return allDifficulties[static_cast<std::size_t>(std::ranges::count_if(allDifficulties, isReached) - 1)];
}

double leastScoreOf(Difficulty difficulty)
{
    constexpr std::array scores{0.0, 0.5, 1.1, 1.7};
    return scores[static_cast<std::size_t>(difficulty)];
}

} // namespace gridwright
