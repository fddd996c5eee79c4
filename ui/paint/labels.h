#pragma once

#include "core/board.h"
#include "ui/paint/canvas.h"
#include "ui/paint/scene.h"

namespace gridwright {

QMarginsF labelRoom(Size extent);
/// Boxes that hold the labels of a cell's row and column.
std::array<QRectF, 2> labelBoxes(const Viewport& view, const QRectF& area, Size extent, Cell cell);
/// Paints labels left of the board and below it, or at the view's edge if the board extends past it.
void paintLabels(Canvas& canvas, const Board& labelled, Size extent, const Scene& scene);

} // namespace gridwright
