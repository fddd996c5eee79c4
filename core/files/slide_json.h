#pragma once

#include "core/board.h"

#include <QJsonValue>

namespace gridwright {

QJsonValue jsonOf(const Slide& slide);
/// Returns no value if a member has the wrong type or lies out of range.
std::optional<Slide> slideOfJson(const QJsonValue& json);

} // namespace gridwright
