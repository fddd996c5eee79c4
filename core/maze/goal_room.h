#pragma once

#include "core/maze/maze.h"

// A goal room is a block of goal cells with no walls between them, as in micromouse contests.
namespace gridwright {

/// The middle one, two or four cells.
CellRange centreOf(Size size);
/// The free cell that is nearest to the middle.
std::optional<Cell> centralCellOf(const Maze& maze);
/// Makes the centre a goal room, or on other grids than squares a single goal, and removes all other goals.
void putGoalInCentre(Maze& maze);
/// Opens each passage between two goals that is open in `model`.
void keepGoalRoom(Maze& maze, const Maze& model);

} // namespace gridwright
