#pragma once

#include "core/maze/maze.h"

// Micromouse contests end in a block of goal cells with no walls between them.
namespace gridwright {

/// Makes the middle one, two or four cells such a block, in place of any other goals.
void putGoalInCentre(Maze& maze);
/// Opens the ways between goals that are open in `model`.
void keepGoalRoom(Maze& maze, const Maze& model);

} // namespace gridwright
