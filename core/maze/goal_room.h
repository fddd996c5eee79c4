#pragma once

#include "core/maze/maze.h"

// A goal room is a block of goal cells with no walls between them, as in micromouse contests.
namespace gridwright {

/// The middle one, two or four cells.
CellRange centreOf(Size size);
/// Makes the centre a goal room, and removes all other goals.
void putGoalInCentre(Maze& maze);
/// Opens each passage between two goals that is open in `model`.
void keepGoalRoom(Maze& maze, const Maze& model);

} // namespace gridwright
