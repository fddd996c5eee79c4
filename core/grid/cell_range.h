#pragma once

#include "core/grid/cell.h"

#include <algorithm>

namespace gridwright {

/// A rectangle of cells, both ends included; a range-for visits them in reading order.
struct CellRange {
    Cell first;
    Cell last;

    class Iterator {
    public:
        constexpr Iterator(Cell at, int left, int right) : m_at(at), m_left(left), m_right(right) {}
        constexpr Cell operator*() const { return m_at; }
        constexpr Iterator& operator++()
        {
            m_at = m_at.x < m_right ? Cell{m_at.x + 1, m_at.y} : Cell{m_left, m_at.y + 1};
            return *this;
        }
        friend constexpr bool operator==(const Iterator&, const Iterator&) = default;

    private:
        Cell m_at;
        int m_left;
        int m_right;
    };

    constexpr bool isEmpty() const { return last.x < first.x || last.y < first.y; }
    constexpr Size size() const { return {last.x - first.x + 1, last.y - first.y + 1}; }
    constexpr bool contains(Cell cell) const
    {
        return cell.x >= first.x && cell.x <= last.x && cell.y >= first.y && cell.y <= last.y;
    }
    constexpr CellRange movedBy(Cell shift) const { return {first + shift, last + shift}; }
    constexpr Iterator begin() const { return {first, first.x, last.x}; }
    constexpr Iterator end() const
    {
        return isEmpty() ? begin() : Iterator{{first.x, last.y + 1}, first.x, last.x};
    }
    friend constexpr bool operator==(CellRange, CellRange) = default;
    friend constexpr CellRange operator&(CellRange a, CellRange b)
    {
        return {{std::max(a.first.x, b.first.x), std::max(a.first.y, b.first.y)},
                {std::min(a.last.x, b.last.x), std::min(a.last.y, b.last.y)}};
    }

    /// The smallest range that holds both.
    friend constexpr CellRange operator|(CellRange a, CellRange b)
    {
        return {between(a.first, b.first).first, between(a.last, b.last).last};
    }

    /// The range that has these two cells as opposite corners, in any order.
    static constexpr CellRange between(Cell a, Cell b)
    {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }
    constexpr Cell nearestTo(Cell cell) const
    {
        return {std::clamp(cell.x, first.x, last.x), std::clamp(cell.y, first.y, last.y)};
    }
};

constexpr CellRange cellsOf(Size size)
{
    return {{0, 0}, {size.width - 1, size.height - 1}};
}

} // namespace gridwright
