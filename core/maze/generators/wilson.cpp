#include "core/grid/progress.h"
#include "core/maze/generators/generators.h"

namespace gridwright {

/// Walks at random from each cell until it meets the maze, and adds the walk without its loops.
Status carveByWilson(Maze& maze, Random& random, const Progress& progress, const Observer& observer)
{
    const Size size = maze.size();
    StepCounter counter(progress, size.area());
    BitPlane joined(size);
    const Cell middle{size.width / 2, size.height / 2};
    joined.set(middle, true);
    tell(observer, {Event::Type::Leave, middle});
    // Only the last way out of a cell is remembered, which is what erases the loops.
    std::vector<Direction> exits(size.area());
    for (const Cell start : maze.cells()) {
        for (Cell at = start; !joined.test(at);) {
            const Direction way = random.oneOf(allDirections);
            exits[size.indexOf(at)] = way;
            if (const Cell to = neighbour(at, way); size.contains(to))
                tell(observer, {Event::Type::Enter, std::exchange(at, to), to});
            if (!counter.advance(0))
                return cancelled();
        }
        for (Cell at = start; !joined.test(at); counter.advance()) {
            const Direction way = exits[size.indexOf(at)];
            joined.set(at, true);
            maze.set(wallOf(at, way), false);
            tell(observer, {Event::Type::Accept, at, neighbour(at, way)});
            at = neighbour(at, way);
        }
    }
    return {};
}

} // namespace gridwright
