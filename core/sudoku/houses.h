#pragma once

#include "core/grid/cell_range.h"
#include "core/text/message.h"

namespace gridwright {

inline constexpr std::array sudokuSides{4, 6, 8, 9, 12, 16};
inline constexpr int largestSudokuSide = sudokuSides.back();

constexpr bool isSudokuSide(std::integral auto side)
{
    return std::ranges::count(sudokuSides, static_cast<int>(side)) > 0;
}

/// Cells in which no digit may stand twice.
struct House {
    enum class Type { Row, Column, Box };

    Type type = Type::Row;
    /// Counted from 0; boxes are numbered in reading order.
    int index = 0;
    CellRange cells{};

    /// The name shown to the user, such as `row 3`, counted from 1.
    Message name() const;

    friend bool operator==(House, House) = default;
};

/// The rows, columns and boxes of a sudoku of one size.
struct Houses {
    /// The side must be one of `sudokuSides`.
    static const Houses& of(int side);

    int side = 0;
    Size box;
    /// Rows come first, then columns, then boxes.
    std::vector<House> all;

    const House& at(House::Type type, int index) const
    {
        return all[Size{side, 3}.indexOf({index, static_cast<int>(type)})];
    }
    int boxOf(Cell cell) const { return cell.y / box.height * box.height + cell.x / box.width; }
    /// A cell's row, column and box.
    std::array<House, 3> around(Cell cell) const
    {
        return {at(House::Type::Row, cell.y), at(House::Type::Column, cell.x),
                at(House::Type::Box, boxOf(cell))};
    }
    /// Whether two different cells share a house.
    bool arePeers(Cell a, Cell b) const
    {
        return a != b && (a.x == b.x || a.y == b.y || boxOf(a) == boxOf(b));
    }
};

} // namespace gridwright
