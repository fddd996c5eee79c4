#pragma once

#include "core/grid/observer.h"
#include "core/maze/maze.h"

// Two searches whose paths need not be the shortest. Both go from `startOf` to one of `goalsOf`.
namespace gridwright {

/// Returns the path from the start to a goal, or an empty one if there is none. The observer gets Accept for
/// a step from `cell` to `other`, and Leave for a step back.
std::vector<Cell> searchDepthFirst(const Maze& maze, const Observer& observer = {});

/// Counts the steps to a goal for a robot on squares that keeps its right hand on the wall; no value if it
/// never arrives. The observer gets Enter for each right turn, Reject for each left turn and Accept for each
/// step, with the robot's heading as `value`.
std::optional<int> followRightWall(const Maze& maze, const Observer& observer = {});

} // namespace gridwright
