#include "core/rook/transform.h"

#include "core/grid/cell_range.h"

namespace gridwright {

RookBoard transformed(const RookBoard& board, Symmetry symmetry)
{
    constexpr int last = RookBoard::side - 1;
    RookBoard result;
    for (const Cell from : cellsOf(RookBoard::size())) {
        const auto [x, y] = from;
        const std::array<Cell, 4> bySymmetry{{{last - y, x}, {y, last - x}, {last - x, y}, {x, last - y}}};
        result.set(bySymmetry[static_cast<std::size_t>(symmetry)], board.at(from));
    }
    return result;
}

} // namespace gridwright
