#pragma once

#include "core/grid/cell.h"

#include <vector>

namespace gridwright {

/// The values are the exercise's symbols.
enum class Piece : char { None = '.', Rook = 'R', Bishop = 'B', Pawn = 'p' };

/// A chessboard, the top row first. It may hold no rook or several, so that it can be edited freely.
class RookBoard {
public:
    static constexpr int side = 8;
    static constexpr Size size() { return {side, side}; }

    RookBoard() { m_squares.fill(Piece::None); }

    Piece at(Cell square) const { return m_squares[size().indexOf(square)]; }
    void set(Cell square, Piece piece) { m_squares[size().indexOf(square)] = piece; }
    /// Like `set`, except that placing the rook moves the one that is there.
    void place(Cell square, Piece piece);
    std::vector<Cell> squaresOf(Piece piece) const;

    friend bool operator==(const RookBoard&, const RookBoard&) = default;

private:
    std::array<Piece, Size{side, side}.area()> m_squares{};
};

/// A square's name in chess notation, such as `a8` for the top left.
std::string squareName(Cell square);

} // namespace gridwright
