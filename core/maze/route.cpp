#include "core/maze/route.h"

#include <algorithm>
#include <cmath>

namespace gridwright {
namespace {

/// Adds all that can be reached from a cell to `seen`, and returns how many cells that is.
int takeSideArea(const Maze& maze, Cell first, BitPlane& seen, StepCounter& counter)
{
    int cells = 0;
    seen.set(first, true);
    for (std::vector<Cell> waiting{first}; !waiting.empty() && counter.advance(); ++cells) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        for (const Direction way : allDirections) {
            if (const Cell next = neighbour(cell, way); maze.isOpen(cell, way) && !seen.test(next)) {
                seen.set(next, true);
                waiting.push_back(next);
            }
        }
    }
    return cells;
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
        const Cell at = route.back();
        route.push_back(neighbour(at, *std::ranges::find_if(allDirections, [&](Direction way) {
                                      return maze.isOpen(at, way)
                                             && flood.distance(neighbour(at, way)) == distance;
                                  })));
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
        for (const Direction way : allDirections) {
            if (!maze.isOpen(route[i], way))
                continue;
            ++waysOn;
            if (const Cell side = neighbour(route[i], way); !seen.test(side))
                sideAreas += std::log2(takeSideArea(maze, side, seen, counter));
        }
        if (counter.isStopped())
            return cancelled();
        figures.forks += waysOn > 1 ? 1 : 0;
        figures.turns += i > 0 && route[i] - route[i - 1] != route[i + 1] - route[i] ? 1 : 0;
    }

    const double detour = 1 - stepsApart(route.front(), route.back()) / static_cast<double>(route.size() - 1);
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
