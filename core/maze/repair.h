#pragma once

#include "core/grid/observer.h"
#include "core/grid/random.h"
#include "core/maze/maze.h"
#include "core/text/diagnostic.h"

// Each repair changes as few walls as possible and returns how many. It picks them at random so that they do
// not line up. A cancelled repair leaves the maze partly changed.
namespace gridwright {

/// Removes walls until only solid cells keep regions apart, without making a loop. The observer gets Accept
/// for each wall removed between `cell` and `other`, and Reject for each wall tried and kept.
Result<int> connectRegions(Maze& maze, Random& random, const Progress& progress = {},
                           const Observer& observer = {});
/// Adds walls until there is no loop. It cuts no cell off.
Result<int> removeLoops(Maze& maze, Random& random, const Progress& progress = {});

} // namespace gridwright
