#include "core/maze/generators/generators.h"
#include "core/maze/repair.h"

namespace gridwright {

/// Starts with every cell as its own region, and removes the walls between regions in random order.
Status carveByKruskal(Maze& maze, Random& random, const Progress& progress, const Observer& observer)
{
    const Result<int> opened = connectRegions(maze, random, progress, observer);
    return opened ? Status() : failure(opened);
}

} // namespace gridwright
