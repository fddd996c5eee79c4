#pragma once

#include "core/maze/robot_task.h"

#include <vector>

namespace gridwright {

// The words that an editor colours and completes.

std::vector<std::string> keywordsOf(RobotLanguage language);
/// The robot's commands and questions, as a program writes them.
std::vector<std::string> commandsOf(const RobotProgram& program);

} // namespace gridwright
