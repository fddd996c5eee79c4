#pragma once

#include "core/maze/maze.h"
#include "core/maze/robot_task.h"

#include <optional>
#include <span>

namespace gridwright {

/// A move in a direction, or with no value the painting of a cell.
using HandMove = std::optional<Direction>;

/// Writes moves that were made by hand as a program in KuMir or Python. Three alike in a row become a loop.
std::string programOfMoves(std::span<const HandMove> moves, RobotLanguage language);

} // namespace gridwright
