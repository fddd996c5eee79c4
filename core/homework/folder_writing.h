#pragma once

#include "core/programs/solution.h"

namespace gridwright {

/// Makes the folder, and writes all the files into it or none. A script among them becomes executable.
Status writeFolder(const QString& folder, const ProgramFiles& files);

} // namespace gridwright
