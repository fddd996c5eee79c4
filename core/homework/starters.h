#pragma once

#include "core/exercise/exercise.h"
#include "core/maze/robot_task.h"
#include "core/programs/solution.h"

namespace gridwright {

/// A program in the language of this suffix, in which only the function is left to write.
QByteArray starterFor(const Exercise& exercise, const QString& suffix);
/// The function alone in Python, either empty or solved.
QByteArray pythonFunctionFor(const Exercise& exercise, bool isSolved);
QByteArray solvedPythonProgram(const Exercise& exercise);

QByteArray robotStarterFor(RobotLanguage language);

/// Whether this is a file of a homework that the pupil has not changed.
bool isHandedOut(const QString& name, const QByteArray& source);

} // namespace gridwright
