#include "core/rook/board.h"

#include "core/grid/cell_range.h"

#include <algorithm>

namespace gridwright {

void RookBoard::place(Cell square, Piece piece)
{
    if (piece == Piece::Rook)
        std::ranges::replace(m_squares, Piece::Rook, Piece::None);
    set(square, piece);
}

std::vector<Cell> RookBoard::squaresOf(Piece piece) const
{
    std::vector<Cell> squares;
    for (const Cell square : cellsOf(size())) {
        if (at(square) == piece)
            squares.push_back(square);
    }
    return squares;
}

std::string squareName(Cell square)
{
    return columnName(square.x) + std::to_string(RookBoard::side - square.y);
}

} // namespace gridwright
