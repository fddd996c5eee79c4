#include "core/maze/analysis.h"

#include "core/maze/graph.h"
#include "core/maze/solid.h"

#include <algorithm>
#include <bit>

namespace gridwright {
namespace {

int countDeadEnds(const Maze& maze)
{
    int count = 0;
    for (int y = 0; y < maze.size().height; ++y) {
        for (int x = 0; x < maze.size().width; x += BitPlane::wordBits)
            count += std::popcount(deadEndsFrom(maze, {x, y}));
    }
    return count;
}

BitPlane routeBackFrom(Cell goal, const Maze& maze, const Flood& flood)
{
    BitPlane route(maze.size());
    Cell at = goal;
    route.set(at, true);
    for (int distance = *flood.distance(goal) - 1; distance >= 0; --distance) {
        at = neighbour(at, *std::ranges::find_if(allDirections, [&](Direction way) {
                           return maze.isOpen(at, way) && flood.distance(neighbour(at, way)) == distance;
                       }));
        route.set(at, true);
    }
    return route;
}

} // namespace

Cell startOf(const Maze& maze)
{
    return maze.marks().start ? *maze.marks().start : nearestFreeCell(maze, {});
}

std::set<Cell> goalsOf(const Maze& maze)
{
    return maze.marks().goals.empty() ? std::set{nearestFreeCell(maze, maze.cells().last)}
                                      : maze.marks().goals;
}

Result<MazeAnalysis> analyze(const Maze& maze, const Progress& progress, const Observer& observer)
{
    Result<Flood> flood = Flood::of(maze, startOf(maze), progress, observer);
    if (!flood)
        return failure(flood);

    std::optional<Cell> nearest;
    for (const Cell goal : goalsOf(maze)) {
        if (flood->distance(goal) && (!nearest || flood->distance(goal) < flood->distance(*nearest)))
            nearest = goal;
    }
    const std::optional<int> steps = nearest ? flood->distance(*nearest) : std::nullopt;
    BitPlane route = nearest ? routeBackFrom(*nearest, maze, *flood) : BitPlane(maze.size());
    return MazeAnalysis{maze.size(), std::move(*flood), EdgeIndex(maze).count(), countDeadEnds(maze),
                        steps,       std::move(route),  maze.solidCount()};
}

} // namespace gridwright
