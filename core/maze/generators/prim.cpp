#include "core/grid/progress.h"
#include "core/maze/generators/choices.h"
#include "core/maze/generators/generators.h"

#include <utility>

namespace gridwright {

namespace {

/// Grows the maze from one cell, each time by a random cell of its frontier.
Status growByFrontier(const Grid auto& grid, Maze& maze, Random& random, const Progress& progress,
                      const Observer& observer)
{
    StepCounter counter(progress, maze.size().area());
    BitPlane joined(maze.size());
    BitPlane seen = solidOrNone(maze);
    std::vector<Cell> frontier = seedCells(maze, random);
    for (const Cell seed : frontier)
        seen.set(seed, true);
    while (!frontier.empty()) {
        const Cell cell = std::exchange(random.oneOf(frontier), Cell(frontier.back()));
        frontier.pop_back();
        const auto door = randomSide(grid, cell, random, [&](Cell to) { return joined.test(to); });
        if (door)
            maze.set(door->wall, false);
        joined.set(cell, true);
        for (const auto& [next, wall] : grid.sidesOf(cell)) {
            if (grid.contains(next) && !seen.test(next)) {
                seen.set(next, true);
                frontier.push_back(next);
                tell(observer, {Event::Type::Enter, next});
            }
        }
        tell(observer, {Event::Type::Accept, cell, door ? door->to : cell});
        if (!counter.advance())
            return cancelled();
    }
    return {};
}

} // namespace

Status carveByPrim(Maze& maze, Random& random, const Progress& progress, const Observer& observer)
{
    return maze.withGrid(
        [&](const Grid auto& grid) { return growByFrontier(grid, maze, random, progress, observer); });
}

} // namespace gridwright
