#include "core/maze/analysis.h"

#include "core/maze/graph.h"

#include <bit>

namespace gridwright {
namespace {

int countDeadEnds(const Maze& maze)
{
    int count = 0;
    if (maze.tiling()) {
        for (const Cell cell : maze.cells())
            count += maze.hasCell(cell) && degreeOf(maze, cell) == 1 ? 1 : 0;
        return count;
    }
    for (int y = 0; y < maze.size().height; ++y) {
        for (int x = 0; x < maze.size().width; x += BitPlane::wordBits)
            count += std::popcount(deadEndsFrom(maze, {x, y}));
    }
    return count;
}

} // namespace

Result<MazeAnalysis> analyze(const Maze& maze, const Progress& progress, const Observer& observer)
{
    Result<Flood> flood = Flood::of(maze, startOf(maze), partOf(progress, 0, 2), observer);
    if (!flood)
        return failure(flood);

    const std::vector<Cell> route = routeTo(goalsOf(maze), maze, *flood);
    const Result<RouteFigures> figures = figuresOf(route, maze, partOf(progress, 1, 2));
    if (!figures)
        return failure(figures);
    BitPlane onRoute(maze.size());
    for (const Cell cell : route)
        onRoute.set(cell, true);
    return MazeAnalysis{
        .cells = maze.cellCount(),
        .flood = std::move(*flood),
        .edges = EdgeIndex(maze).count(),
        .deadEnds = countDeadEnds(maze),
        .routeSteps = route.empty() ? std::nullopt : std::optional(static_cast<int>(route.size()) - 1),
        .route = std::move(onRoute),
        .solidCells = maze.solidCount(),
        .figures = *figures,
        .breaches = maze.marks().isForContest ? contestBreaches(maze) : std::vector<Breach>()};
}

} // namespace gridwright
