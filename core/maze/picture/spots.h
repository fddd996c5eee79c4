#pragma once

#include "core/maze/maze.h"
#include "core/maze/picture/grid_lines.h"

namespace gridwright {

/// Marks a green spot as the start and a red one as the goal, and a blue one as whichever is lacking. It
/// returns false if there are spots whose meaning it cannot tell.
bool markSpots(const Ink& ink, const PictureGrid& grid, Maze& maze);

} // namespace gridwright
