#include "core/maze/grids/tiling.h"

#include <algorithm>

namespace gridwright {

Tiling::Tiling(std::vector<int> widths, Point span)
    : m_widths(std::move(widths)),
      m_size{std::ranges::max(m_widths), static_cast<int>(m_widths.size())},
      m_span(span),
      m_origin(middle() - span * 0.5)
{
}

void Tiling::survey()
{
    m_places.fill(BitPlane({m_size.width + 1, m_size.height + 1}));
    m_innerWalls = m_places;
    for (const Cell cell : cellsOf(m_size)) {
        if (!contains(cell))
            continue;
        ++m_cellCount;
        for (const auto& [to, wall] : sidesOf(cell)) {
            m_places[indexOf(wall.line)].set(wall.corner, true);
            if (contains(to))
                m_innerWalls[indexOf(wall.line)].set(wall.corner, true);
            else
                m_border.push_back(entranceAt(cell, wall));
        }
    }
}

std::vector<CellRange> Tiling::cellsBetween(Point low, Point high) const
{
    return {CellRange{cellAt(low) - Cell{1, 1}, cellAt(high) + Cell{1, 1}} & cellsOf(m_size)};
}

Entrance Tiling::entranceAt(Cell cell, Wall wall) const
{
    const Point outward = curveAround(cell, wall).leftward();
    // The margin keeps rounding from deciding for a wall that lies just between two ways.
    if (std::abs(outward.x) > std::abs(outward.y) + 1e-6)
        return {cell, outward.x < 0 ? Direction::Left : Direction::Right, wall};
    return {cell, outward.y < 0 ? Direction::Down : Direction::Up, wall};
}

} // namespace gridwright
