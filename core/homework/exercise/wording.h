#pragma once

#include "core/exercise/exercise.h"
#include "core/homework/statement.h"

namespace gridwright {

// The words of an exercise that the homework, the judges and the feedback share.

/// What the exercise is called when a program is to solve it.
QString homeworkTitleOf(Kind kind);
Statement statementOf(const Exercise& exercise, const std::vector<Board>& examples);
/// The sentences of a statement on what a whole program reads and prints.
QString inputSentence(Kind kind);
QString outputSentence(Kind kind);

/// An answer as Python writes it.
QString pythonTextOf(const Claim& claim);
/// The same, but cut if it is long.
QString shortTextOf(const Claim& claim);

} // namespace gridwright
