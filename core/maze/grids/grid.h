#pragma once

#include "core/maze/wall.h"

#include <concepts>

namespace gridwright {

/// The sides of a cell, clockwise.
class Sides {
public:
    static constexpr std::size_t most = 6;

    Sides() = default;
    Sides(Side a, Side b, Side c) : m_sides{a, b, c}, m_count(3) {}
    Sides(Side a, Side b, Side c, Side d) : m_sides{a, b, c, d}, m_count(4) {}
    Sides(Side a, Side b, Side c, Side d, Side e, Side f) : m_sides{a, b, c, d, e, f}, m_count(most) {}

    void add(Side side) { m_sides[m_count++] = side; }
    std::size_t size() const { return m_count; }
    const Side& operator[](std::size_t index) const { return m_sides[index]; }
    const Side* begin() const { return m_sides.data(); }
    const Side* end() const { return m_sides.data() + m_count; }

private:
    std::array<Side, most> m_sides;
    std::size_t m_count = 0;
};

/// Says which cells there are, and which of them touch. Searches and generators are written once against
/// this.
template <class G>
concept Grid = requires(const G& grid, Cell cell) {
    { grid.contains(cell) } -> std::same_as<bool>;
    { grid.sidesOf(cell)[0] } -> std::convertible_to<Side>;
};

/// Squares are a grid with no virtual call in it, because a maze may have 16 million of them.
struct SquareGrid {
    Size size;

    constexpr bool contains(Cell cell) const { return size.contains(cell); }

    /// One of `sidesOf`, which a random walk gets faster this way.
    static constexpr Side sideOf(Cell cell, std::size_t way)
    {
        return {neighbour(cell, allDirections[way]), wallOf(cell, allDirections[way])};
    }

    /// The sides come in the order of `Direction`, which seeds depend on.
    static constexpr std::array<Side, 4> sidesOf(Cell cell)
    {
        const Cell above{cell.x, cell.y + 1};
        const Cell right{cell.x + 1, cell.y};
        return {{{above, {above, Line::Right}},
                 {right, {right, Line::Up}},
                 {{cell.x, cell.y - 1}, {cell, Line::Right}},
                 {{cell.x - 1, cell.y}, {cell, Line::Up}}}};
    }
};

} // namespace gridwright
