#pragma once

#include "core/programs/program.h"
#include "core/programs/sandbox.h"
#include "core/robot/run.h"

#include <chrono>

namespace gridwright {

/// Reads a file, or for a micromouse solver also a folder or an executable.
Result<Program> loadRobotProgram(const QString& path);

/// The language of a program and the text of its main file, which is all that a document stores of it.
RobotProgram storedFormOf(const Program& program);
/// The program with this text. `origin` gives the other files, if the text has come from one that has any.
Program programOf(const RobotProgram& stored, Program origin = {});
/// KuMir's programs run in our own interpreter, and all others in a process of their own.
bool needsProcess(const Program& program);

inline constexpr std::chrono::seconds usualRobotTime{50};

/// Runs a program of any language. It blocks, so it belongs on a worker thread.
RobotRun runRobot(const Program& program, const Maze& field, const RunOptions& options, Sandbox sandbox,
                  std::chrono::seconds mostTime = usualRobotTime);
/// The part of that for Python and for a micromouse solver.
RobotRun runAsProcess(Program program, const Maze& field, const RunOptions& options, Sandbox sandbox,
                      std::chrono::seconds mostTime);

} // namespace gridwright
