#pragma once

#include "core/homework/marks/standings.h"

#include <QJsonObject>

namespace gridwright {

QJsonObject jsonOf(const Submission& submission, const Report& report, const Standing& standing,
                   bool isForRobot);

} // namespace gridwright
