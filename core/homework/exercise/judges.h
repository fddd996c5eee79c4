#pragma once

#include "core/homework/exercise/exercise_assignment.h"

namespace gridwright {

/// The names of the online judges, as the command line has them.
QStringList judgeNames();
/// The tests and the checker of an exercise in the form that a judge takes, with a page on how to install
/// them.
ProgramFiles judgePackage(const QString& judge, const ExerciseAssignment& assignment, const QString& wording);

} // namespace gridwright
