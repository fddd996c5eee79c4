#pragma once

#include "core/homework/robot/robot_assignment.h"

#include <QJsonObject>

namespace gridwright {

/// All that decides a run on a field, as `resources/homework/robot_trial.py` reads it.
QJsonObject fieldJson(const TestField& test);

} // namespace gridwright
