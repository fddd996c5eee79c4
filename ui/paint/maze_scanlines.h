#pragma once

#include "core/maze/maze.h"
#include "ui/paint/canvas.h"

namespace gridwright {

/// Whether the cells are so few pixels that lines would be slow and blurred.
bool needsScanlines(const Canvas& canvas);

/// Paints a maze pixel by pixel, so that the cost depends on the size of the view. A pixel that covers
/// several cells is darker the more walls they have. `isOverColour` leaves the background transparent.
void paintMazeScanlines(Canvas& canvas, const Maze& maze, bool withGraph, bool isOverColour);

} // namespace gridwright
