#pragma once

#include "core/robot/exam/model.h"

#include <QJsonObject>

namespace gridwright {

/// All that decides a run on a field. `resources/homework/robot_trial.py` reads it too.
QJsonObject fieldJson(const TestField& test);

/// The fields of a task as one text, for a pupil's copy to carry.
std::string packFields(const std::vector<TestField>& fields);
Result<std::vector<TestField>> unpackFields(const std::string& packed);

} // namespace gridwright
