#pragma once

#include "core/grid/observer.h"
#include "core/grid/random.h"
#include "core/maze/maze.h"
#include "core/text/diagnostic.h"

// Each changes as few walls as can be, picked at random so that they do not line up, and returns how many.
// A stopped repair leaves the maze half done.
namespace gridwright {

/// Removes walls until every cell can be reached. It makes no loop. Tells Accept or Reject for each wall,
/// between `cell` and `other`.
Result<int> connectRegions(Maze& maze, Random& random, const Progress& progress = {},
                           const Observer& observer = {});
/// Adds walls until there is no loop. It cuts no cell off.
Result<int> removeLoops(Maze& maze, Random& random, const Progress& progress = {});

} // namespace gridwright
