#pragma once

#include "core/maze/robot_task.h"
#include "core/programs/solution.h"
#include "core/robot/robot.h"

#include <QStringList>

#include <chrono>

namespace gridwright {

/// Reads a file, or for a micromouse solver also a folder or an executable, and finds its language.
Result<RobotProgram> loadRobotProgram(const QString& path, std::optional<RobotLanguage> language = {});

RobotProgram robotProgramOf(const Solution& solution);
/// All the files that a program needs in order to run in a process of its own.
Result<Solution> solutionOf(const RobotProgram& program);

/// How a program that needs a process of its own may run.
struct Confinement {
    /// This is false only if the user has agreed to it.
    bool isSandboxed = true;
    std::chrono::seconds mostTime{50};
};

/// Runs a program of any language. It blocks, so it belongs on a worker thread.
RobotRun runRobot(const RobotProgram& program, const Maze& field, const RunOptions& options,
                  Confinement confinement = {});
/// The part of that for Python and for a micromouse solver, which talk to us from a process of their own.
RobotRun runAsProcess(const RobotProgram& program, const Maze& field, const RunOptions& options,
                      Confinement confinement);

} // namespace gridwright
