#pragma once

#include "core/rook/board.h"
#include "ui/paint/labels.h"

namespace gridwright {

void paint(Canvas& canvas, const RookBoard& board, const Scene& scene);
Axes axesOf(const RookBoard& board);

} // namespace gridwright
