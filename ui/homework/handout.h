#pragma once

#include "core/homework/assignment.h"

namespace gridwright {

/// The files of a homework by their paths in its folder, or of a package if a judge is named. `wording` opens
/// the statement. It is safe on a worker thread.
Result<ProgramFiles> handoutOf(const AssignmentSource& source, const QString& judge, const QString& wording,
                               Sandbox sandbox, const Progress& progress = {});

} // namespace gridwright
