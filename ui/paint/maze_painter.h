#pragma once

#include "ui/paint/labels.h"

namespace gridwright {

void paint(Canvas& canvas, const Maze& maze, const Scene& scene);
Axes axesOf(const Maze& maze);

} // namespace gridwright
