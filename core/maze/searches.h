#pragma once

#include "core/grid/observer.h"
#include "core/maze/maze.h"

// Two ways to a goal that need not be the shortest. Both go from `startOf` to one of `goalsOf`.
namespace gridwright {

/// The path, from the start on; empty if there is none. Tells Accept for a step from `cell` to `other`, and
/// Leave for one back.
std::vector<Cell> searchDepthFirst(const Maze& maze, const Observer& observer = {});

/// The steps that a robot needs with its right hand on the wall; no value if it comes to repeat itself. Tells
/// Enter for its turn to the right, Reject for each to the left and Accept for a step, with its heading as
/// `value`.
std::optional<int> followRightWall(const Maze& maze, const Observer& observer = {});

} // namespace gridwright
