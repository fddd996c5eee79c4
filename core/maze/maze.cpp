#include "core/maze/maze.h"

#include "core/grid/limits.h"
#include "core/grid/processor.h"

#include <algorithm>
#include <utility>

namespace gridwright {

std::string mazeCellName(Cell cell)
{
    return columnName(cell.x) + std::to_string(cell.y);
}

Maze::Maze(Size size) : m_size(size), m_up(corners()), m_right(corners()) {}

Result<Maze> Maze::on(const GridKind& grid, Size size)
{
    if (!grid.make)
        return Maze(size);
    if (size.height < grid.least.height || size.width < grid.least.width)
        return failure(Message::tr("this is too small; the least is a %1")
                           .arg(Message(grid.maze).arg(grid.least.width).arg(grid.least.height)));

    // A round grid has over twice the square of its rings, and the rest is known once it is made.
    const std::size_t leastCells = grid.isRound() ? Size{2 * size.height, size.height}.area() : size.area();
    const auto tiling = leastCells <= limits::tiledCells ? grid.make(size) : nullptr;
    if (!tiling || tiling->cellCount() > limits::tiledCells)
        return failure(Message::tr("this is too large; only a maze of squares may have over 250,000 cells"),
                       Diagnostic::Topic::Limit);
    Maze maze(tiling->size());
    maze.m_shape = {&grid, tiling};
    maze.m_third = BitPlane(maze.corners());
    return maze;
}

Sides Maze::sidesOf(Cell cell) const
{
    if (tiling())
        return tiling()->sidesOf(cell);
    const auto [above, right, below, left] = SquareGrid::sidesOf(cell);
    return {above, right, below, left};
}

void Maze::setCode(Cell corner, int code)
{
    for (const Line line : lines()) {
        if (!tiling() || tiling()->hasPlaceFor({corner, line}))
            set({corner, line}, (code & static_cast<int>(line)) != 0);
    }
}

Message describe(const Maze& maze)
{
    return Message(maze.grid().maze).arg(maze.size().width).arg(maze.size().height);
}

Status checkSquares(const Maze& maze)
{
    if (maze.tiling())
        return failure(Message::tr("this needs squares, and the board is a %1").arg(describe(maze)));
    return {};
}

int Maze::wallsAt(Cell post) const
{
    return static_cast<int>(std::ranges::count_if(allDirections, [&](Direction way) {
        return corners().contains(neighbour(post, way)) && has(wallFrom(post, way));
    }));
}

bool Maze::touchesSolid(Wall wall) const
{
    return isSolid(wall.corner) || isSolid(before(wall));
}

void Maze::setSolid(Cell cell, bool isOn)
{
    if (isSolid(cell) == isOn)
        return;
    if (m_solidCount == 0)
        m_solid = BitPlane(corners());
    m_solid.set(cell, isOn);
    m_solidCount += isOn ? 1 : -1;
    if (m_solidCount == 0)
        m_solid = {};
    if (!isOn)
        return;
    for (const Side& side : sidesOf(cell))
        set(side.wall, true);
    m_marks.clear(CellRange{cell, cell});
}

void Maze::setSolid(BitPlane plane)
{
    m_solidCount = countBits(plane.words());
    m_solid = m_solidCount > 0 ? std::move(plane) : BitPlane();
    restoreSolidCells();
}

void Maze::restoreSolidCells()
{
    if (m_solidCount == 0)
        return;
    m_marks.clear(m_solid);
    if (tiling()) {
        for (const Cell cell : cells()) {
            if (!m_solid.test(cell))
                continue;
            for (const Side& side : sidesOf(cell))
                set(side.wall, true);
        }
        return;
    }
    for (int y = 0; y < m_size.height; ++y) {
        BitPlane::Word carry = 0;
        for (std::size_t index = 0; const BitPlane::Word word : m_solid.row(y)) {
            m_up.row(y)[index] |= word | word << 1 | std::exchange(carry, word >> 63);
            m_right.row(y)[index] |= word;
            m_right.row(y + 1)[index++] |= word;
        }
    }
}

} // namespace gridwright
