#pragma once

#include "core/sudoku/grid.h"
#include "ui/paint/canvas.h"
#include "ui/paint/scene.h"

namespace gridwright {

void paint(Canvas& canvas, const Sudoku& sudoku, const Scene& scene);

} // namespace gridwright
