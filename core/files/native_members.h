#pragma once

#include "core/board.h"

#include <QJsonObject>

#include <optional>

namespace gridwright {

// A robot's task and a slide, as the members `robot` and `view` of a board in a `.gridwright` file.

QJsonObject jsonOf(const RobotTask& task);
/// Returns no value if a member has the wrong type.
std::optional<RobotTask> taskOfJson(const QJsonValue& json);

QJsonValue jsonOf(const Underlay& underlay);
std::optional<Underlay> underlayOfJson(const QJsonValue& json);

QJsonValue jsonOf(const Slide& slide);
/// Returns no value if a member has the wrong type or lies out of range.
std::optional<Slide> slideOfJson(const QJsonValue& json);

} // namespace gridwright
