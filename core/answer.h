#pragma once

#include "core/board.h"
#include "core/text/output.h"

namespace gridwright {

enum class AnswerStyle { Python, Names, Json };

/// Fails for a board that its exercise has no answer for.
Status checkAnswerable(const Board& board);
/// Writes what the exercise asks for, as one line without its end. The board must be answerable.
void writeAnswer(const Board& board, AnswerStyle style, Output& out);
/// Writes the cells as a JSON list of `[row,column]` pairs.
void writeRowColumnPairs(const std::vector<Cell>& cells, Output& out);

} // namespace gridwright
