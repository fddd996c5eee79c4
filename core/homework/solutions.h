#pragma once

#include "core/grid/progress.h"
#include "core/programs/solution.h"

namespace gridwright {

/// Takes a file, a folder or an archive. Every file in it is a solution, is part of one, or comes with the
/// reason why it is not graded. It fails if there is no file, or if a limit on the whole is passed.
Result<QList<Solution>> solutionsIn(const QString& path, bool areForRobot, const Progress& progress = {});

} // namespace gridwright
