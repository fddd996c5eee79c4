#pragma once

#include "core/programs/robot_programs.h"

namespace gridwright {

/// Runs a Python program or a micromouse solver in a process of its own, and answers each line that it sends.
RobotRun runAsProcess(const RobotProgram& program, const Maze& field, const RunOptions& options,
                      Confinement confinement);

} // namespace gridwright
