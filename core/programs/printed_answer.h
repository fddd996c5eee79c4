#pragma once

#include "core/exercise/exercise.h"

#include <QString>

namespace gridwright {

/// Finds the answer among all that a program has printed: it is on the last line that holds one. What the
/// right answer is plays no part in that, so a wrong program gains nothing by printing several.
QString answerIn(const QString& output, const Exercise& exercise);
/// A function's value as an answer. In C a truth value is a number.
QString answerOfValue(const QString& value, const Exercise& exercise);
Result<Claim> claimIn(const QString& answer, const Exercise& exercise);

} // namespace gridwright
