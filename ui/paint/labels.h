#pragma once

#include "ui/paint/canvas.h"
#include "ui/paint/scene.h"

namespace gridwright {

/// How a kind of board names its columns and rows.
struct Axes {
    std::string (*column)(int x);
    std::string (*row)(int y);
};

QMarginsF labelRoom(Size extent);
/// Boxes that hold the labels of a cell's row and column.
std::array<QRectF, 2> labelBoxes(const Viewport& view, const QRectF& area, Size extent, Cell cell);
/// Left of the board and below it; they stay at the edge of the view when the board outgrows it.
void paintLabels(Canvas& canvas, Axes axes, Size extent, const Scene& scene);

} // namespace gridwright
