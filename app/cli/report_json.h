#pragma once

#include "core/homework/markbook.h"

#include <QJsonObject>

namespace gridwright {

QJsonObject jsonOf(const Report& report, const Markbook& book);

} // namespace gridwright
