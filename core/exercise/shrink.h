#pragma once

#include "core/board.h"

namespace gridwright {

/// A key for ordering boards from simple to complex. For a maze it is the number of cells, then the number of
/// inner walls, border gaps and stray lines. For other boards it is the number of pieces or digits.
std::pair<std::size_t, int> complexityOf(const Board& board);

/// Simplifies the board step by step while `fails` stays true, and returns the simplest one reached.
Board shrink(Board board, const std::function<bool(const Board&)>& fails);

} // namespace gridwright
