#pragma once

#include "core/grid/cell_range.h"
#include "core/text/message.h"

namespace gridwright {

/// Nine cells in which no digit may stand twice.
struct Unit {
    enum class Type { Row, Column, Box };

    Type type = Type::Row;
    /// Counted from 0; boxes are numbered in reading order.
    int index = 0;

    constexpr CellRange cells() const
    {
        if (type == Type::Row)
            return {{0, index}, {8, index}};
        if (type == Type::Column)
            return {{index, 0}, {index, 8}};
        const Cell corner{index % 3 * 3, index / 3 * 3};
        return {corner, corner + Cell{2, 2}};
    }
    /// The name shown to the user, such as `row 3`, counted from 1.
    Message name() const;

    friend bool operator==(Unit, Unit) = default;
};

/// All 27 units: rows first, then columns, then boxes.
inline constexpr std::array<Unit, 27> allUnits = [] {
    std::array<Unit, 27> units;
    for (int number = 0; Unit & unit : units) {
        unit = {static_cast<Unit::Type>(number / 9), number % 9};
        ++number;
    }
    return units;
}();

/// A cell's row, column and box.
constexpr std::array<Unit, 3> unitsOf(Cell cell)
{
    return {{{Unit::Type::Row, cell.y},
             {Unit::Type::Column, cell.x},
             {Unit::Type::Box, cell.y / 3 * 3 + cell.x / 3}}};
}

/// Whether two cells share a unit.
constexpr bool arePeers(Cell a, Cell b)
{
    return a.x == b.x || a.y == b.y || (a.x / 3 == b.x / 3 && a.y / 3 == b.y / 3);
}

} // namespace gridwright
