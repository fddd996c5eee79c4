#pragma once

#include "core/maze/maze.h"

#include <set>

namespace gridwright {

// The ends of a maze's route. Marks come first, then the two gaps of a maze with no marks, and then the
// corners.

Cell startOf(const Maze& maze);
/// In a maze for a contest, the unmarked goal is the centre.
std::set<Cell> goalsOf(const Maze& maze);

/// These two go by marks and corners alone, as the `route` of the JSON does. A solid corner gives way to the
/// nearest free cell.
Cell markedOrCornerStart(const Maze& maze);
std::set<Cell> markedOrCornerGoals(const Maze& maze);

} // namespace gridwright
