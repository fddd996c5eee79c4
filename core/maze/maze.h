#pragma once

#include "core/grid/bit_plane.h"
#include "core/maze/grids/grid_kinds.h"
#include "core/maze/marks.h"

namespace gridwright {

/// A cell's name, such as `a0` for (0, 0).
std::string mazeCellName(Cell cell);

/// Walls, solid cells and marks on a grid of cells, with y upward. Whatever takes a `Direction` or a post
/// needs squares.
class Maze {
public:
    /// A maze of squares with no walls at all.
    explicit Maze(Size size);
    /// The same on any grid. It refuses a size that the grid cannot have.
    static Result<Maze> on(const GridKind& grid, Size size);

    const GridKind& grid() const { return m_shape.kind ? *m_shape.kind : squareGrid(); }
    /// It is null among squares.
    const Tiling* tiling() const { return m_shape.tiling.get(); }
    bool hasSameCellsAs(const Maze& other) const
    {
        return m_size == other.m_size && m_shape == other.m_shape;
    }

    /// Calls `use` with the maze's `Grid` as its own type, so that a tight loop over squares is compiled for
    /// them.
    template <class Use>
    decltype(auto) withGrid(Use use) const
    {
        if (tiling())
            return use(*tiling());
        return use(SquareGrid{m_size});
    }

    /// Where the rows differ in length, not all of `cells` are there.
    bool hasCell(Cell cell) const { return tiling() ? tiling()->contains(cell) : m_size.contains(cell); }
    int widthOf(int y) const { return tiling() ? tiling()->widthOf(y) : m_size.width; }
    int cellCount() const { return tiling() ? tiling()->cellCount() : static_cast<int>(m_size.area()); }
    /// The length of string number `y`.
    int digitsIn(int y) const { return tiling() ? tiling()->digitsIn(y) : m_size.width + 1; }
    Sides sidesOf(Cell cell) const;
    /// The cell that a wall parts from its owner, `wall.corner`.
    Cell before(Wall wall) const { return tiling() ? tiling()->before(wall) : wall.before(); }
    Point centreOf(Cell cell) const
    {
        return tiling() ? tiling()->centreOf(cell) : Point{cell.x + 0.5, cell.y + 0.5};
    }
    /// The rectangle that the maze takes up in board coordinates.
    Size extent() const { return tiling() ? tiling()->extent() : m_size; }
    std::span<const Line> lines() const
    {
        return std::span(allLines).first(tiling() ? allLines.size() : bothLines.size());
    }

    Size size() const { return m_size; }
    CellRange cells() const { return cellsOf(m_size); }
    /// The size in corners, which is one more each way than the size in cells. The extra row and column hold
    /// the top and right borders.
    Size corners() const { return {m_size.width + 1, m_size.height + 1}; }

    bool has(Wall wall) const { return plane(wall.line).test(wall.corner); }
    /// A wall of a solid cell stays, whatever is asked.
    void set(Wall wall, bool present)
    {
        plane(wall.line).set(wall.corner, present || (m_solidCount > 0 && touchesSolid(wall)));
    }
    int code(Cell corner) const
    {
        return (m_up.test(corner) ? 2 : 0) + (m_right.test(corner) ? 1 : 0)
               + (tiling() && m_third.test(corner) ? 4 : 0);
    }
    /// Bits for which the grid has no wall are ignored.
    void setCode(Cell corner, int code);

    /// Whether one can step that way into another cell. It is false at a gap in the border.
    bool isOpen(Cell from, Direction way) const
    {
        return m_size.contains(neighbour(from, way)) && !has(wallOf(from, way));
    }
    bool isOpen(const Side& side) const { return hasCell(side.to) && !has(side.wall); }

    /// The number of walls that meet at a corner, not counting lines that point out of the rectangle.
    int wallsAt(Cell post) const;
    /// Whether a wall here would stick out of the rectangle.
    bool pointsOutside(Wall wall) const { return !corners().contains(wall.end()); }

    const BitPlane& plane(Line line) const { return this->*memberOf(line); }
    BitPlane& plane(Line line) { return this->*memberOf(line); }
    /// A solid cell is rock and not a room. Each of its sides is a wall, and it holds no marks.
    bool isSolid(Cell cell) const { return m_solidCount > 0 && m_size.contains(cell) && m_solid.test(cell); }
    bool isFree(Cell cell) const { return hasCell(cell) && !isSolid(cell); }
    bool touchesSolid(Wall wall) const;
    int solidCount() const { return m_solidCount; }
    int freeCount() const { return cellCount() - m_solidCount; }
    /// The plane is as large as those of the walls, or empty while no cell is solid.
    const BitPlane& solid() const { return m_solid; }
    void setSolid(Cell cell, bool isOn);
    void setSolid(BitPlane plane);
    /// Gives the solid cells their walls again and takes their marks, after a direct change of either.
    void restoreSolidCells();

    const Marks& marks() const { return m_marks; }
    Marks& marks() { return m_marks; }

    friend bool operator==(const Maze&, const Maze&) = default;

private:
    /// Both are null among squares.
    struct Shape {
        const GridKind* kind = nullptr;
        std::shared_ptr<const Tiling> tiling;

        bool operator==(const Shape& other) const { return kind == other.kind; }
    };

    static constexpr BitPlane Maze::* memberOf(Line line)
    {
        if (line == Line::Third)
            return &Maze::m_third;
        return line == Line::Up ? &Maze::m_up : &Maze::m_right;
    }

    Size m_size;
    Shape m_shape;
    BitPlane m_up;
    BitPlane m_right;
    BitPlane m_third;
    BitPlane m_solid;
    int m_solidCount = 0;
    Marks m_marks;
};

Message describe(const Maze& maze);
/// The refusal of a maze of another grid, by something that needs squares.
Status checkSquares(const Maze& maze);

} // namespace gridwright
