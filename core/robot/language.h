#pragma once

#include "core/maze/robot_task.h"

#include <string_view>

namespace gridwright {

/// A program that imports something is in Python, unless it speaks to the simulator mms. Any other is
/// KuMir's.
RobotLanguage languageOf(std::string_view program);

} // namespace gridwright
