#pragma once

#include "core/grid/bit_plane.h"
#include "core/maze/floor.h"

#include <iterator>
#include <memory>

namespace gridwright {

/// The floors of all cells of a maze. A robot can paint a million cells, so paint takes a bit a cell, and
/// copies share each row until one of them changes it.
class Floors {
public:
    /// What a cell holds apart from paint.
    struct Detail {
        int x;
        Floor floor;

        friend bool operator==(const Detail&, const Detail&) = default;
    };

    /// How many marks there are of each sort.
    struct Counts {
        std::size_t cells = 0;
        std::size_t painted = 0;
        std::size_t colours = 0;
    };

    /// Visits the marked cells in reading order.
    class Iterator {
    public:
        using value_type = std::pair<Cell, Floor>;
        using difference_type = std::ptrdiff_t;

        explicit Iterator(const Floors& floors) : m_floors(&floors), m_at(floors.firstFrom({})) {}
        value_type operator*() const { return {m_at, m_floors->at(m_at)}; }
        Iterator& operator++()
        {
            m_at = m_floors->firstFrom(m_at + Cell{1, 0});
            return *this;
        }
        void operator++(int) { ++*this; }
        bool operator==(std::default_sentinel_t /*end*/) const { return m_at.y >= m_floors->height(); }

    private:
        const Floors* m_floors;
        Cell m_at;
    };

    Floor at(Cell cell) const;
    bool contains(Cell cell) const { return at(cell) != Floor{}; }
    bool isPainted(Cell cell) const { return rowAt(cell.y).isPainted(cell.x); }
    /// The details of a row, from the column `left` to the column `right`.
    std::span<const Detail> detailsIn(int y, int left, int right) const;
    const Counts& counts() const { return m_counts; }
    bool empty() const { return m_counts.cells == 0; }

    Iterator begin() const { return Iterator(*this); }
    static std::default_sentinel_t end() { return {}; }

    void set(Cell cell, const Floor& floor);
    void clear(CellRange cells);
    /// The plane must be large enough for every mark.
    void clear(const BitPlane& cells);

    /// The memory that this takes and does not share with `other`.
    std::size_t bytesApartFrom(const Floors& other) const;
    bool operator==(const Floors& other) const;

private:
    /// Neither list ends with anything blank, so that equal rows compare equal.
    struct Row {
        std::vector<BitPlane::Word> painted;
        std::vector<Detail> details;

        bool isPainted(int x) const
        {
            const auto word = static_cast<std::size_t>(x >> 6);
            return word < painted.size() && (painted[word] & BitPlane::maskOf({x, 0})) != 0;
        }
        friend bool operator==(const Row&, const Row&) = default;
    };

    int height() const { return static_cast<int>(m_rows.size()); }
    const Row& rowAt(int y) const
    {
        static const Row blank;
        const auto index = static_cast<std::size_t>(y);
        return index < m_rows.size() && m_rows[index] ? *m_rows[index] : blank;
    }
    Row& rowToChange(int y);
    /// The first marked cell from this one on. If there is none, its `y` is at least `height()`.
    Cell firstFrom(Cell cell) const;
    template <class WordAt>
    void clearRow(int y, WordAt clearedWordAt);

    std::vector<std::shared_ptr<Row>> m_rows;
    Counts m_counts;
};

} // namespace gridwright
