#pragma once

#include "core/grid/annotations.h"
#include "ui/paint/canvas.h"

namespace gridwright {

/// Over a board of any kind. What is missed is dashed, and what is wrong is crossed.
void paintAnnotations(Canvas& canvas, const Annotations& notes);

} // namespace gridwright
