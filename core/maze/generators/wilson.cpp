#include "core/grid/progress.h"
#include "core/maze/area.h"
#include "core/maze/generators/choices.h"
#include "core/maze/generators/generators.h"
#include "core/maze/repair.h"

#include <algorithm>
#include <utility>

namespace gridwright {

namespace {

// These two give a random side of a cell, and its number.

std::pair<Side, std::size_t> anySideOf(const SquareGrid& /*grid*/, Cell cell, Random& random)
{
    const std::size_t way = random.below(allDirections.size());
    return {SquareGrid::sideOf(cell, way), way};
}

std::pair<Side, std::size_t> anySideOf(const Tiling& grid, Cell cell, Random& random)
{
    const Sides sides = grid.sidesOf(cell);
    const std::size_t way = (random.next() >> 32) * sides.size() >> 32;
    return {sides[way], way};
}

/// Walks at random from each cell until it meets the maze, and adds the walk without its loops.
Status carveByWalks(const Grid auto& grid, Maze& maze, Random& random, const Progress& progress,
                    const Observer& observer)
{
    const Size size = maze.size();
    StepCounter counter(progress, size.area());
    BitPlane joined = solidOrNone(maze);
    const Cell middle{maze.widthOf(size.height / 2) / 2, size.height / 2};
    for (const Cell seed : maze.solidCount() > 0 ? cellOfEachPart(maze) : std::vector{middle}) {
        joined.set(seed, true);
        tell(observer, {Event::Type::Leave, seed});
    }
    // Only the last way out of a cell is remembered, which is what erases the loops.
    std::vector<std::uint8_t> exits(size.area());
    for (const Cell start : maze.cells()) {
        if (!grid.contains(start))
            continue;
        for (Cell at = start; !joined.test(at);) {
            const auto [side, way] = anySideOf(grid, at, random);
            exits[size.indexOf(at)] = static_cast<std::uint8_t>(way);
            if (const Cell to = side.to; grid.contains(to) && !maze.isSolid(to))
                tell(observer, {Event::Type::Enter, std::exchange(at, to), to});
            if (!counter.advance(0))
                return cancelled();
        }
        for (Cell at = start; !joined.test(at); counter.advance()) {
            const Side side = grid.sidesOf(at)[exits[size.indexOf(at)]];
            joined.set(at, true);
            maze.set(side.wall, false);
            tell(observer, {Event::Type::Accept, at, side.to});
            at = side.to;
        }
    }
    return {};
}

/// The shape without its corridors, which are the free cells that lie in no free block of 2×2.
Maze withoutCorridors(const Maze& maze)
{
    BitPlane solid(maze.corners());
    solid.fill(maze.cells(), true);
    for (const Cell cell : cellsOf({maze.size().width - 1, maze.size().height - 1})) {
        const std::array block{cell, cell + Cell{1, 0}, cell + Cell{0, 1}, cell + Cell{1, 1}};
        if (std::ranges::none_of(block, [&maze](Cell each) { return maze.solid().test(each); })) {
            for (const Cell each : block)
                solid.set(each, false);
        }
    }
    Maze rooms = maze;
    rooms.setSolid(std::move(solid));
    return rooms;
}

} // namespace

Status carveByWilson(Maze& maze, Random& random, const Progress& progress, const Observer& observer)
{
    if (maze.solidCount() == 0 || maze.tiling())
        return maze.withGrid(
            [&](const Grid auto& grid) { return carveByWalks(grid, maze, random, progress, observer); });

    // A random walk takes very long to find a corridor, so the rooms of a shape are filled apart and then
    // joined.
    Maze rooms = withoutCorridors(maze);
    if (const Status carved = carveByWalks(SquareGrid{maze.size()}, rooms, random, progress, {}); !carved)
        return carved;
    stampInnerWalls(maze, rooms, {});
    const Result<int> joined = rooms.solidCount() > maze.solidCount() ? connectRegions(maze, random) : 0;
    return joined ? Status() : failure(joined);
}

} // namespace gridwright
