#pragma once

#include "core/rook/board.h"
#include "core/text/diagnostic.h"

#include <map>

namespace gridwright {

/// Where should the rook stand? Every rook is lifted first, so its own square is free too.
struct RookAnalysis {
    /// For each free square, the pawns that a rook would attack from there.
    std::map<Cell, int> counts;
    int bestCount = 0;

    /// In reading order.
    std::vector<Cell> bestSquares() const;
};

Result<RookAnalysis> analyze(const RookBoard& board, const Progress& progress = {});

} // namespace gridwright
