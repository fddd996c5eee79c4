#include "core/grid/progress.h"
#include "core/maze/generators/choices.h"
#include "core/maze/generators/generators.h"

namespace gridwright {

namespace {

/// Walks on into unvisited cells for as long as it can, and goes back a step when it cannot.
Status backtrack(const Grid auto& grid, Maze& maze, Random& random, const Progress& progress,
                 const Observer& observer)
{
    StepCounter counter(progress, maze.size().area());
    BitPlane visited = solidOrNone(maze);
    std::vector<Cell> seeds = seedCells(maze, random);
    // The path may hold millions of cells, and no coordinate needs more bits than this.
    std::vector<std::array<std::int16_t, 2>> trail;
    for (; !seeds.empty(); seeds.pop_back()) {
        Cell at = seeds.back();
        tell(observer, {Event::Type::Enter, at, at});
        while (true) {
            visited.set(at, true);
            if (const auto side = randomSide(grid, at, random, [&](Cell to) { return !visited.test(to); })) {
                maze.set(side->wall, false);
                trail.push_back({static_cast<std::int16_t>(at.x), static_cast<std::int16_t>(at.y)});
                tell(observer, {Event::Type::Accept, at, side->to});
                at = side->to;
                if (!counter.advance())
                    return cancelled();
            } else if (trail.empty()) {
                break;
            } else {
                const Cell back{trail.back()[0], trail.back()[1]};
                tell(observer, {Event::Type::Leave, at, back});
                at = back;
                trail.pop_back();
            }
        }
        tell(observer, {Event::Type::Leave, at, at});
    }
    return {};
}

} // namespace

Status carveByBacktracking(Maze& maze, Random& random, const Progress& progress, const Observer& observer)
{
    return maze.withGrid(
        [&](const Grid auto& grid) { return backtrack(grid, maze, random, progress, observer); });
}

} // namespace gridwright
