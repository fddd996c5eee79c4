#pragma once

#include "core/grid/annotations.h"
#include "ui/paint/canvas.h"

namespace gridwright {

/// Paints notes over a board of any kind. Missed items are dashed, and wrong ones are crossed.
void paintAnnotations(Canvas& canvas, const Annotations& notes);

} // namespace gridwright
