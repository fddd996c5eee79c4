#pragma once

#include "core/maze/maze.h"
#include "ui/paint/canvas.h"

namespace gridwright {

void paintPaintedCells(Canvas& canvas, const Marks& marks, CellRange visible);
/// Everything but the paint, which lies under the walls.
void paintMarks(Canvas& canvas, const Marks& marks, CellRange visible);

} // namespace gridwright
