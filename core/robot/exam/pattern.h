#pragma once

#include "core/robot/exam/stretch.h"

namespace gridwright {

/// Whether the solution's paint on a stretched field is its paint on the drawing, stretched alike. Where a
/// band or a stair that has changed was all painted or all bare, it has to be so still.
bool keepsPattern(const FieldFamily& family, const std::set<Cell>& drawnPaint, const std::vector<int>& values,
                  const Stretch& stretch, const std::set<Cell>& paint);

} // namespace gridwright
