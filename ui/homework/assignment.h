#pragma once

#include "core/exercise/exercise.h"
#include "core/grid/progress.h"
#include "core/programs/solution.h"

namespace gridwright {

// These make the files of a homework, by their paths in its folder. They are safe on a worker thread.

/// The boards of `own` are the statement's examples, and tests too. `wording` goes before the exercise's own
/// words.
Result<ProgramFiles> exerciseHomework(const Exercise& exercise, Entries own, const QString& wording);
/// The first field has the task. The teacher's solution goes into none of the files.
Result<ProgramFiles> robotHomework(Entries fields, const QString& wording, bool isSandboxed,
                                   const Progress& progress = {});

/// Writes a homework or a judge's package, unless that would replace a solution that somebody has begun.
Status writeHomework(const QString& folder, const ProgramFiles& files);

} // namespace gridwright
