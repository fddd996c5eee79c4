#pragma once

#include "core/maze/robot_task.h"
#include "core/robot/robot.h"

#include <QStringList>

#include <chrono>

namespace gridwright {

/// Reads a file, or for a micromouse solver also a folder or an executable, and finds its language.
Result<RobotProgram> loadRobotProgram(const QString& path, std::optional<RobotLanguage> language = {});

/// Replaces each folder with the robot programs in it and its subfolders, sorted by name.
QStringList robotProgramsIn(const QStringList& paths);

/// How a program that needs a process of its own may run.
struct Confinement {
    /// This is false only if the user has agreed to it.
    bool isSandboxed = true;
    std::chrono::seconds mostTime{50};
};

/// Runs a program of any language. It blocks, so it belongs on a worker thread.
RobotRun runRobot(const RobotProgram& program, const Maze& field, const RunOptions& options,
                  Confinement confinement = {});

} // namespace gridwright
