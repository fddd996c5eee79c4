#pragma once

#include "core/exercise/exercise.h"

#include <QString>

namespace gridwright {

/// A program in the language of this suffix, in which only the function is left to write.
QByteArray starterFor(const Exercise& exercise, const QString& suffix);
/// The function alone in Python, either empty or solved.
QByteArray pythonFunctionFor(const Exercise& exercise, bool isSolved);
QByteArray solvedPythonProgram(const Exercise& exercise);

} // namespace gridwright
