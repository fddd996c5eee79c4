#pragma once

#include "core/grid/symmetry.h"
#include "core/maze/maze.h"

namespace gridwright {

/// Marks go along. A stray line stays on its grid line, at the only end where strings can hold it.
Maze transformed(const Maze& maze, Symmetry symmetry);

/// The drawing, moved by `shift`, in a maze of another size; they must overlap. The border moves to the new
/// edges with its entrances, and a side that was mostly drawn is drawn along its new cells too.
Maze resized(const Maze& maze, Size size, Cell shift);

} // namespace gridwright
