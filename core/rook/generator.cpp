#include "core/rook/generator.h"

#include "core/grid/cell_range.h"
#include "core/rook/attacks.h"

namespace gridwright {

RookBoard generateRookBoard(std::optional<int> attacked, Random& random)
{
    const int wanted = attacked ? *attacked : random.below(mostAttackedPawns + 1);
    while (true) {
        const int x = random.below(RookBoard::side);
        const Cell rook{x, random.below(RookBoard::side)};
        RookBoard board;
        for (const Cell square : cellsOf(RookBoard::size())) {
            // The rook's row and column get more pieces, because only those pieces affect the answer.
            const int roll = random.below(square.x == rook.x || square.y == rook.y ? 8 : 24);
            if (roll < 3)
                board.set(square, roll == 0 ? Piece::Bishop : Piece::Pawn);
        }
        board.set(rook, Piece::Rook);
        if (std::ssize(pawnsUnderAttack(board, rook)) == wanted)
            return board;
    }
}

} // namespace gridwright
