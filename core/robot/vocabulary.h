#pragma once

#include "core/maze/robot_task.h"

#include <vector>

namespace gridwright {

// The words that an editor colours and completes.

std::vector<std::string> keywordsOf(RobotLanguage language);
/// The robot's commands and questions, as a program writes them.
std::vector<std::string> commandsOf(const RobotProgram& program);

/// What a beginner picks from a list. A phrase has `…` where they go on typing.
struct Phrases {
    std::vector<std::string> actions{};
    std::vector<std::string> blocks{};
    std::vector<std::string> conditions{};
};

Phrases phrasesOf(const RobotProgram& program);

} // namespace gridwright
