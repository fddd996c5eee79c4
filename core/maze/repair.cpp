#include "core/maze/repair.h"

#include "core/grid/progress.h"
#include "core/maze/area.h"
#include "core/maze/regions.h"

namespace gridwright {
namespace {

/// A `Wall` packed into a third of the memory, because the largest maze has 33 million of them.
struct PackedWall {
    std::uint32_t x : 14;
    std::uint32_t y : 14;
    std::uint32_t line : 3;

    static PackedWall of(Wall wall)
    {
        return {static_cast<std::uint32_t>(wall.corner.x) & 0x3FFF,
                static_cast<std::uint32_t>(wall.corner.y) & 0x3FFF,
                static_cast<std::uint32_t>(wall.line) & 7};
    }
    Wall unpacked() const { return {{static_cast<int>(x), static_cast<int>(y)}, static_cast<Line>(line)}; }
};

/// Visits the inner walls that are `wanted` in random order, and toggles each for which `flips` returns true.
template <class Wanted, class Flips>
Result<int> flipAtRandom(Maze& maze, Random& random, const Progress& progress, Wanted wanted, Flips flips)
{
    std::vector<PackedWall> walls;
    walls.reserve(2 * maze.size().area());
    forEachInnerWall(maze, [&](Wall wall) {
        if (wanted(wall))
            walls.push_back(PackedWall::of(wall));
    });
    random.shuffle(walls);

    int flipped = 0;
    StepCounter counter(progress, walls.size());
    for (const PackedWall packed : walls) {
        if (!counter.advance())
            return cancelled();
        if (const Wall wall = packed.unpacked(); flips(wall)) {
            maze.set(wall, !maze.has(wall));
            ++flipped;
        }
    }
    return flipped;
}

} // namespace

Result<int> connectRegions(Maze& maze, Random& random, const Progress& progress, const Observer& observer)
{
    Regions regions(maze);
    forEachInnerWall(maze, [&](Wall wall) {
        if (!maze.has(wall))
            regions.join(wall);
    });
    return flipAtRandom(
        maze, random, progress, [&](Wall wall) { return regions.areApart(wall) && !maze.touchesSolid(wall); },
        [&](Wall wall) {
            const bool falls = regions.join(wall);
            if (observer)
                observer({falls ? Event::Type::Accept : Event::Type::Reject, maze.before(wall), wall.corner});
            return falls;
        });
}

Result<int> removeLoops(Maze& maze, Random& random, const Progress& progress)
{
    Regions regions(maze);
    return flipAtRandom(
        maze, random, progress, [&](Wall wall) { return !maze.has(wall); },
        [&](Wall wall) { return !regions.join(wall); });
}

} // namespace gridwright
