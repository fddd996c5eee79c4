#pragma once

#include "core/board.h"
#include "core/text/output.h"

namespace gridwright {

enum class AnswerStyle { Python, Names };

/// Fails for a board that its exercise has no answer for.
Status checkAnswerable(const Board& board);
/// Writes what the exercise asks for, as one line without its end. The board must be answerable.
void writeAnswer(const Board& board, AnswerStyle style, Output& out);

} // namespace gridwright
