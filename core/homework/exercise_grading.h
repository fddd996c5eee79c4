#pragma once

#include "core/homework/grader.h"

namespace gridwright {

/// Finds the way in which a solution takes its board, runs it on the whole suite, and shrinks the first board
/// that it fails on.
Report gradeExercise(const Solution& solution, const TestSuite& suite, const RunSettings& settings,
                     const Progress& progress);

} // namespace gridwright
