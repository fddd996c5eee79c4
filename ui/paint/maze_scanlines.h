#pragma once

#include "core/maze/maze.h"
#include "ui/paint/canvas.h"

namespace gridwright {

/// Whether the cells are so few pixels that lines would be slow and blurred.
bool needsScanlines(const Canvas& canvas);

/// Paints a maze by writing the pixels themselves, so that the cost follows the size of the view. Where
/// several cells share a pixel, it is the darker the more walls they have. `isOverColour` leaves the paper
/// out.
void paintMazeScanlines(Canvas& canvas, const Maze& maze, bool withGraph, bool isOverColour);

} // namespace gridwright
