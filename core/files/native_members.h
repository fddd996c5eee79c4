#pragma once

#include "core/board.h"

#include <QJsonObject>

#include <optional>

namespace gridwright {

// The members `robot`, `underlay`, `book` and `view` of a board in a `.gridwright` file.

QJsonObject jsonOf(const RobotTask& task);
/// Returns no value if a member has the wrong type.
std::optional<RobotTask> taskOfJson(const QJsonValue& json);

QJsonValue jsonOf(const Underlay& underlay);
std::optional<Underlay> underlayOfJson(const QJsonValue& json);

QJsonValue jsonOf(const BookDesign& design);
/// Returns no value if a member has the wrong type or lies out of range.
std::optional<BookDesign> designOfJson(const QJsonValue& json);

QJsonValue jsonOf(const Slide& slide);
/// Returns no value if a member has the wrong type or lies out of range.
std::optional<Slide> slideOfJson(const QJsonValue& json);

} // namespace gridwright
