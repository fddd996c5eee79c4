#pragma once

#include "ui/paint/canvas.h"
#include "ui/paint/scene.h"

namespace gridwright {

/// The cell size from which codes are drawn.
inline constexpr int codesFrom = 34;

void paint(Canvas& canvas, const Maze& maze, const Scene& scene);

} // namespace gridwright
