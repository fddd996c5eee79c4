#pragma once

#include "core/programs/solution.h"

namespace gridwright {

/// Names each solution after the folder, the archive or the file that holds one pupil's work.
void namePupils(QList<Solution>& solutions);

} // namespace gridwright
