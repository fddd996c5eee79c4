#include "core/maze/generators/generators.h"
#include "core/maze/repair.h"

namespace gridwright {

/// Every cell starts as a region of its own, and walls between regions fall in random order.
Status carveByKruskal(Maze& maze, Random& random, const Progress& progress, const Observer& observer)
{
    const Result<int> opened = connectRegions(maze, random, progress, observer);
    return opened ? Status() : failure(opened);
}

} // namespace gridwright
