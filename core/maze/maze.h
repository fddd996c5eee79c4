#pragma once

#include "core/grid/bit_plane.h"
#include "core/maze/marks.h"

namespace gridwright {

/// The two lines that can leave a corner. The values are their bits in a corner's code.
enum class Line { Right = 1, Up = 2 };

inline constexpr std::array bothLines{Line::Up, Line::Right};

/// A place for a wall: a line from the lower-left corner of the cell with the same coordinates.
struct Wall {
    Cell corner;
    Line line = Line::Right;

    Cell end() const { return corner + (line == Line::Up ? Cell{0, 1} : Cell{1, 0}); }
    /// The cell on the left of the wall or below it. The cell on its other side is `corner`.
    Cell before() const { return corner - (line == Line::Up ? Cell{1, 0} : Cell{0, 1}); }
    friend bool operator==(Wall, Wall) = default;
};

constexpr Cell neighbour(Cell cell, Direction way)
{
    constexpr std::array<Cell, 4> steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    return cell + steps[static_cast<std::size_t>(way)];
}

constexpr Wall wallOf(Cell cell, Direction side)
{
    // A corner owns the walls left of and below its cell, so the other two belong to the neighbour.
    const bool isOwn = side == Direction::Left || side == Direction::Down;
    const bool isUpright = side == Direction::Left || side == Direction::Right;
    return {isOwn ? cell : neighbour(cell, side), isUpright ? Line::Up : Line::Right};
}

/// The wall that leads from a corner to the next one.
constexpr Wall wallFrom(Cell post, Direction way)
{
    const bool isOwn = way == Direction::Up || way == Direction::Right;
    return {isOwn ? post : neighbour(post, way),
            way == Direction::Up || way == Direction::Down ? Line::Up : Line::Right};
}

/// A cell's name, such as `a0` for (0, 0).
std::string mazeCellName(Cell cell);

/// Walls, solid cells and marks on a rectangle of cells, with y upward.
class Maze {
public:
    /// A maze with no walls at all.
    explicit Maze(Size size);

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
    int code(Cell corner) const { return (m_up.test(corner) ? 2 : 0) + (m_right.test(corner) ? 1 : 0); }
    void setCode(Cell corner, int code);

    /// Whether one can step that way into another cell. It is false at a gap in the border.
    bool isOpen(Cell from, Direction way) const
    {
        return m_size.contains(neighbour(from, way)) && !has(wallOf(from, way));
    }
    /// The number of walls that meet at a corner, not counting lines that point out of the rectangle.
    int wallsAt(Cell post) const;
    /// Whether a wall here would stick out of the rectangle.
    bool pointsOutside(Wall wall) const { return !corners().contains(wall.end()); }

    const BitPlane& plane(Line line) const { return line == Line::Up ? m_up : m_right; }
    BitPlane& plane(Line line) { return line == Line::Up ? m_up : m_right; }
    /// A solid cell is rock and not a room. Each of its sides is a wall, and it holds no marks.
    bool isSolid(Cell cell) const { return m_solidCount > 0 && m_size.contains(cell) && m_solid.test(cell); }
    bool isFree(Cell cell) const { return m_size.contains(cell) && !isSolid(cell); }
    bool touchesSolid(Wall wall) const;
    int solidCount() const { return m_solidCount; }
    int freeCount() const { return static_cast<int>(m_size.area()) - m_solidCount; }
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
    Size m_size;
    BitPlane m_up;
    BitPlane m_right;
    BitPlane m_solid;
    int m_solidCount = 0;
    Marks m_marks;
};

} // namespace gridwright
