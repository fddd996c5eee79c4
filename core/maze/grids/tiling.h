#pragma once

#include "core/grid/bit_plane.h"
#include "core/maze/grids/geometry.h"
#include "core/maze/grids/grid.h"

#include <memory>

namespace gridwright {

/// A grid of cells that are not squares, with the place of each cell and wall. It never changes, so mazes
/// share it. Like squares, it has one more string than it has rows.
class Tiling {
public:
    template <class Shape>
    static std::shared_ptr<const Tiling> make(Size size)
    {
        const std::shared_ptr<Tiling> tiling = std::make_shared<Shape>(size);
        tiling->survey();
        return tiling;
    }

    virtual ~Tiling() = default;
    Tiling(const Tiling&) = delete;
    Tiling& operator=(const Tiling&) = delete;

    virtual Sides sidesOf(Cell cell) const = 0;
    /// The cell that a wall parts from its owner.
    virtual Cell before(Wall wall) const = 0;
    /// These two also take the places in the text that are no cells.
    virtual Point centreOf(Cell cell) const = 0;
    virtual Point codePlaceOf(Cell cell) const = 0;
    /// A wall's curve runs clockwise around its owner.
    virtual Curve curveOf(Wall wall) const = 0;
    /// Outside the grid this is no cell of it.
    virtual Cell cellAt(Point point) const = 0;
    /// Ranges that hold all cells which reach into a rectangle, and few others.
    virtual std::vector<CellRange> cellsBetween(Point low, Point high) const;
    /// The way from the centre of a cell to the middle of one of its walls.
    virtual Curve wayOut(Cell cell, Wall wall) const { return {centreOf(cell), curveOf(wall).middle()}; }
    /// The length of string number `y`.
    virtual int digitsIn(int y) const
    {
        return m_widths[static_cast<std::size_t>(std::min(y, m_size.height - 1))] + 1;
    }

    /// The width is that of the widest row.
    Size size() const { return m_size; }
    /// The width and height of the figure. It lies in the middle of `extent`, whose lower-left corner is (0,
    /// 0).
    Point span() const { return m_span; }
    Size extent() const
    {
        return {static_cast<int>(std::ceil(m_span.x)), static_cast<int>(std::ceil(m_span.y))};
    }
    Point middle() const { return {extent().width / 2.0, extent().height / 2.0}; }
    int widthOf(int y) const { return m_widths[static_cast<std::size_t>(y)]; }
    int cellCount() const { return m_cellCount; }
    bool contains(Cell cell) const { return m_size.contains(cell) && cell.x < widthOf(cell.y); }

    /// The curve of a wall, turned to run clockwise around a cell on either side of it.
    Curve curveAround(Cell cell, Wall wall) const
    {
        return wall.corner == cell ? curveOf(wall) : curveOf(wall).reversed();
    }
    Entrance entranceAt(Cell cell, Wall wall) const;
    /// Whether the grid has such a wall at all.
    bool hasPlaceFor(Wall wall) const { return m_places[indexOf(wall.line)].test(wall.corner); }
    const BitPlane& innerWalls(Line line) const { return m_innerWalls[indexOf(line)]; }
    const std::vector<Entrance>& border() const { return m_border; }

    /// Visits the cells that reach into a rectangle, and a few more.
    template <class Visit>
    void forEachCellBetween(Point low, Point high, Visit visit) const
    {
        for (const CellRange cells : cellsBetween(low, high)) {
            for (const Cell cell : cells)
                visit(cell);
        }
    }

protected:
    Tiling(std::vector<int> widths, Point span);

    /// The lower-left corner of the figure.
    Point origin() const { return m_origin; }

private:
    static std::size_t indexOf(Line line) { return static_cast<std::size_t>(line) / 2; }
    void survey();

    std::vector<int> m_widths;
    Size m_size;
    Point m_span;
    Point m_origin;
    int m_cellCount = 0;
    std::array<BitPlane, allLines.size()> m_places;
    std::array<BitPlane, allLines.size()> m_innerWalls;
    std::vector<Entrance> m_border;
};

static_assert(Grid<Tiling> && Grid<SquareGrid>);

} // namespace gridwright
