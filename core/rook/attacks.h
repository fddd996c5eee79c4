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

/// The square of the only rook. Fails if there is none or several, because the exercise needs exactly one.
Result<Cell> findRook(const RookBoard& board);
/// Finds the first piece that the rook meets in each direction. The observer gets Enter for each ray, with
/// its direction as `value`, Accept for each square and Leave at the edge of the board.
std::array<Ray, 4> castRays(const RookBoard& board, Cell rook, const Observer& observer = {});
/// The squares of the pawns that a rook on this square attacks, in reading order.
std::vector<Cell> pawnsUnderAttack(const RookBoard& board, Cell rook);

} // namespace gridwright
