#pragma once

#include "core/maze/robot_task.h"

#include <QJsonObject>

#include <optional>

namespace gridwright {

// A robot's task, as the member `robot` of a board in a `.gridwright` file.

QJsonObject jsonOf(const RobotTask& task);
/// Returns no value if a member has the wrong type.
std::optional<RobotTask> taskOfJson(const QJsonValue& json);

} // namespace gridwright
