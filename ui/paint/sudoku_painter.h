#pragma once

#include "core/sudoku/grid.h"
#include "ui/paint/labels.h"

namespace gridwright {

void paint(Canvas& canvas, const Sudoku& sudoku, const Scene& scene);
Axes axesOf(const Sudoku& sudoku);

} // namespace gridwright
