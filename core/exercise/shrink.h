#pragma once

#include "core/board.h"

namespace gridwright {

/// Cells, and then inner walls, gaps and stray lines, for a maze; pieces or digits for the others.
std::pair<std::size_t, int> complexityOf(const Board& board);

/// Takes away parts for as long as the board still `fails`, and returns one from which no more can be taken.
Board shrink(Board board, const std::function<bool(const Board&)>& fails);

} // namespace gridwright
