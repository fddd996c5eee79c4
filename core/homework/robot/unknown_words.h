#pragma once

#include "core/robot/exam/model.h"

#include <QStringList>

namespace gridwright {

/// Says for which value the teacher's solution fails; empty if it has failed for none.
QString failureOfUnknown(const UnknownRange& range);
/// A line on the border, and one for each unknown. `number` counts the task's drawings from 1.
QStringList describeModel(const ExamModel& model, int number);

} // namespace gridwright
