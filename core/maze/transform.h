#pragma once

#include "core/grid/symmetry.h"
#include "core/maze/maze.h"

namespace gridwright {

/// Rotates or mirrors a maze with its marks. A stray line stays on its grid line, at the top or right end,
/// because the strings cannot hold it at the other end.
Maze transformed(const Maze& maze, Symmetry symmetry);

/// Copies the maze, moved by `shift`, into one of another size; the two must overlap. The border moves to the
/// new edges with its gaps, and a side that was mostly drawn is drawn along its new cells too.
Maze resized(const Maze& maze, Size size, Cell shift);

} // namespace gridwright
