#pragma once

#include "core/exercise/exercise.h"
#include "core/programs/solution.h"

namespace gridwright {

/// The names of the online judges, as the command line has them.
QStringList judgeNames();
/// The tests and the checker of an exercise in the form that a judge takes. The boards of `own` are tests
/// too.
Result<ProgramFiles> judgePackage(const QString& judge, const Exercise& exercise, Entries own,
                                  const QString& wording);

} // namespace gridwright
