#pragma once

#include "core/exercise/exercise.h"

#include <QString>

namespace gridwright {

// The words of an exercise that the homework, the judges and the feedback share.

/// What the exercise is called when a program is to solve it.
QString homeworkTitleOf(Kind kind);
QString statementName();
/// A statement shows no more boards than this.
inline constexpr std::size_t mostExamples = 3;
/// The answer as Python writes it.
QString answerText(const Exercise& exercise, const Board& board);
/// The boards that a statement shows.
std::vector<Entry> examplesFor(const Exercise& exercise, Entries own);
/// The sentences of a statement on what a whole program reads and prints.
QString inputSentence(Kind kind);
QString outputSentence(Kind kind);
/// An answer on one line, and cut if it is long.
QString shortTextOf(const Claim& claim);

} // namespace gridwright
