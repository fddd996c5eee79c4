#pragma once

#include "core/homework/marks/class_work.h"

namespace gridwright {

/// Tests the rows that have no report, on all cores, and calls `done` for each, on a worker thread but never
/// for two at once. A report that the markbook has kept is used again. Cancelled work is not reported.
void gradeUntested(const ClassWork& work, Sandbox sandbox,
                   const std::function<void(int row, const Report&)>& done, const Progress& progress = {});

} // namespace gridwright
