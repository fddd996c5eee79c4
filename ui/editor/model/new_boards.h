#pragma once

#include "core/board.h"
#include "core/maze/border.h"

namespace gridwright {

/// The board that drawing starts from. The maze has the size of the exercise's example.
inline Board newBoard(Kind kind)
{
    if (kind == Kind::Maze)
        return borderedMaze({7, 5});
    if (kind == Kind::Sudoku)
        return Sudoku();
    // A board has no answer without its rook.
    RookBoard board;
    board.set({3, 4}, Piece::Rook);
    return board;
}

} // namespace gridwright
