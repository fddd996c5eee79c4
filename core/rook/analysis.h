#pragma once

#include "core/rook/board.h"
#include "core/text/diagnostic.h"

#include <map>

namespace gridwright {

/// Rates each square as a place for the rook. Rooks are removed first, so their squares count as free.
struct RookAnalysis {
    /// For each free square, the pawns that a rook would attack from there.
    std::map<Cell, int> counts;
    int bestCount = 0;

    /// The squares whose count is `bestCount`, in reading order.
    std::vector<Cell> bestSquares() const;
};

Result<RookAnalysis> analyze(const RookBoard& board, const Progress& progress = {});

} // namespace gridwright
