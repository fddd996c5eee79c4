#pragma once

#include "core/maze/grids/tiling.h"
#include "ui/paint/canvas.h"

namespace gridwright {

/// Draws lines and arcs with round ends, so that they join cleanly at any angle and width.
void paintCurves(Canvas& canvas, std::span<const Curve> curves, double width, const QColor& colour);
void fillCell(Canvas& canvas, const Tiling& tiling, Cell cell, const QColor& colour);
/// The two halves of the way from one cell to the next, which meet in the wall between them.
std::array<Curve, 2> passageOf(const Tiling& tiling, Cell from, const Side& side);

} // namespace gridwright
