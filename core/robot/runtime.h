#pragma once

#include "core/robot/robot.h"
#include "core/robot/step_budget.h"
#include "core/robot/terminal.h"

namespace gridwright {

/// All that a running program works with, in whatever language. The field and the options have to outlive it.
struct Runtime {
    Runtime(const Maze& field, const RunOptions& options, RobotRun::Model model = RobotRun::Model::Painter)
        : log(Robot::stateAtStart(field, model), model, options),
          steps(log, options),
          terminal(log, options),
          robot(field, log, options.stopsAtGoal)
    {
    }
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;

    RunLog log;
    StepBudget steps;
    Terminal terminal;
    Robot robot;
};

} // namespace gridwright
