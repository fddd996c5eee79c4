#pragma once

#include "core/exercise/exercise.h"
#include "core/programs/solution.h"

namespace gridwright {

struct RobotSuite;

// These give `check.py` and the folder with all that it needs.

ProgramFiles selfCheckFiles(const Exercise& exercise, Entries examples);
ProgramFiles selfCheckFiles(const RobotSuite& suite);

} // namespace gridwright
