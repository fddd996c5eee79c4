#pragma once

#include "core/maze/maze.h"

namespace gridwright {

/// A plain picture of a shape leaves the cells around it and in its holes blank. They become solid, and the
/// shape's two doors become its ends. A maze that is no such shape stays as it is.
void makeBlankCellsSolid(Maze& maze);

} // namespace gridwright
