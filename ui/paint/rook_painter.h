#pragma once

#include "core/rook/board.h"
#include "ui/paint/canvas.h"
#include "ui/paint/scene.h"

namespace gridwright {

void paint(Canvas& canvas, const RookBoard& board, const Scene& scene);

} // namespace gridwright
