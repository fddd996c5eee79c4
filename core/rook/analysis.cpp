#include "core/rook/analysis.h"

#include "core/grid/cell_range.h"
#include "core/rook/attacks.h"

namespace gridwright {

std::vector<Cell> RookAnalysis::bestSquares() const
{
    std::vector<Cell> squares;
    for (const auto& [square, count] : counts) {
        if (count == bestCount)
            squares.push_back(square);
    }
    return squares;
}

Result<RookAnalysis> analyze(const RookBoard& board, const Progress& /*progress*/)
{
    RookBoard lifted = board;
    for (const Cell rook : board.squaresOf(Piece::Rook))
        lifted.set(rook, Piece::None);

    RookAnalysis analysis;
    for (const Cell square : lifted.squaresOf(Piece::None)) {
        analysis.counts[square] = static_cast<int>(pawnsUnderAttack(lifted, square).size());
        analysis.bestCount = std::max(analysis.bestCount, analysis.counts[square]);
    }
    return analysis;
}

} // namespace gridwright
