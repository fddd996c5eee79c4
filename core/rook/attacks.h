#pragma once

#include "core/grid/observer.h"
#include "core/rook/board.h"
#include "core/text/diagnostic.h"

namespace gridwright {

struct Ray {
    Direction way = Direction::Up;
    /// The square of the first piece, or else the last one before the edge (which may be the rook's own).
    Cell end;
    Piece stoppedBy = Piece::None;
};

Cell stepOnChessboard(Direction way);

/// The exercise demands exactly one rook; the error says what there is instead.
Result<Cell> findRook(const RookBoard& board);
/// The first piece the rook meets in each direction; a pawn there is under attack. Tells Enter for each ray,
/// with its direction as `value`, Accept for each square and Leave at the edge.
std::array<Ray, 4> castRays(const RookBoard& board, Cell rook, const Observer& observer = {});
/// In reading order.
std::vector<Cell> pawnsUnderAttack(const RookBoard& board, Cell rook);

} // namespace gridwright
