#pragma once

#include "core/maze/maze.h"
#include "ui/paint/canvas.h"

namespace gridwright {

void paintPaintedCells(Canvas& canvas, const Marks& marks, CellRange visible);
/// Paints all marks except painted cells, which are drawn earlier by `paintPaintedCells`.
void paintMarks(Canvas& canvas, const Marks& marks, CellRange visible);

} // namespace gridwright
