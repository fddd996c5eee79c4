#include "core/maze/shape.h"

#include "core/grid/disjoint_sets.h"

#include <bit>
#include <deque>
#include <map>
#include <utility>

namespace gridwright {
namespace {

/// The first column from this cell on that is solid, or that is free; the width if there is none.
int nextColumn(const Maze& maze, Cell from, bool isSolid)
{
    for (int x = from.x; x < maze.size().width; x += BitPlane::wordBits - x % BitPlane::wordBits) {
        const BitPlane::Word solid = maze.solidCount() > 0 ? maze.solid().wordAt({x, from.y}) : 0;
        if (const BitPlane::Word found = (isSolid ? solid : ~solid) >> x % BitPlane::wordBits)
            return std::min(x + std::countr_zero(found), maze.size().width);
    }
    return maze.size().width;
}

/// The free cells as runs along the rows. A large shape has far fewer runs than cells.
struct Runs {
    explicit Runs(const Maze& maze)
    {
        for (int y = 0; y < maze.size().height; ++y) {
            for (int x = nextColumn(maze, {0, y}, false); x < maze.size().width;
                 x = nextColumn(maze, {x, y}, false)) {
                const int first = std::exchange(x, nextColumn(maze, {x, y}, true));
                cells.push_back({{first, y}, {x - 1, y}});
            }
        }

        parts = DisjointSets(cells.size());
        std::size_t below = 0;
        for (std::size_t run = 0; run < cells.size(); ++run) {
            const CellRange under = cells[run].movedBy({0, -1});
            while (cells[below].last < under.first)
                ++below;
            for (std::size_t other = below; cells[other].first <= under.last; ++other)
                parts.join(run, other);
        }
    }

    std::vector<CellRange> cells;
    DisjointSets parts{0};
};

/// Grows all parts at the same pace through the solid cells, and digs where two of them first meet.
class CorridorDigger {
public:
    CorridorDigger(Maze& maze, Runs runs)
        : m_maze(maze),
          m_runs(std::move(runs)),
          m_owners(maze.size().area(), noOwner),
          m_waysBack(maze.size().area())
    {
        for (std::uint32_t run = 0; run < m_runs.cells.size(); ++run) {
            for (const Cell cell : m_runs.cells[run]) {
                ownerOf(cell) = run;
                const bool isWithin = cell != m_runs.cells[run].first && cell != m_runs.cells[run].last
                                      && !maze.isSolid(cell + Cell{0, 1}) && !maze.isSolid(cell - Cell{0, 1});
                if (!isWithin)
                    m_waiting.push_back(cell);
            }
        }
    }

    void dig(std::size_t corridors)
    {
        for (; corridors > 0; m_waiting.pop_front()) {
            const Cell cell = m_waiting.front();
            for (const Direction way : allDirections) {
                const Cell next = neighbour(cell, way);
                if (!m_maze.size().contains(next))
                    continue;
                if (ownerOf(next) == noOwner) {
                    ownerOf(next) = ownerOf(cell);
                    m_waysBack[m_maze.size().indexOf(next)] = opposite(way);
                    m_waiting.push_back(next);
                } else if (m_runs.parts.join(ownerOf(cell), ownerOf(next))) {
                    digBackFrom(cell);
                    digBackFrom(next);
                    --corridors;
                }
            }
        }
    }

private:
    static constexpr std::uint32_t noOwner = UINT32_MAX;

    std::uint32_t& ownerOf(Cell cell) { return m_owners[m_maze.size().indexOf(cell)]; }

    void digBackFrom(Cell cell)
    {
        for (; m_maze.isSolid(cell); cell = neighbour(cell, m_waysBack[m_maze.size().indexOf(cell)]))
            digOut(m_maze, cell);
    }

    Maze& m_maze;
    Runs m_runs;
    /// For each cell that has been reached, the run that reached it and the way back to that run.
    std::vector<std::uint32_t> m_owners;
    std::vector<Direction> m_waysBack;
    std::deque<Cell> m_waiting;
};

} // namespace

std::vector<Cell> cellOfEachPart(const Maze& maze)
{
    Runs runs(maze);
    std::map<std::size_t, CellRange> widest;
    for (std::size_t run = 0; run < runs.cells.size(); ++run) {
        CellRange& row = widest.emplace(runs.parts.rootOf(run), runs.cells[run]).first->second;
        row = runs.cells[run].size().width > row.size().width ? runs.cells[run] : row;
    }
    std::vector<Cell> cells;
    cells.reserve(widest.size());
    for (const auto& [part, row] : widest)
        cells.push_back({(row.first.x + row.last.x) / 2, row.first.y});
    return cells;
}

namespace {

void joinParts(Maze& maze)
{
    if (const std::size_t parts = cellOfEachPart(maze).size(); parts > 1)
        CorridorDigger(maze, Runs(maze)).dig(parts - 1);
}

} // namespace

Result<Maze> joinedShape(Maze shape)
{
    if (shape.freeCount() == 0)
        return failure(Message::tr("the mask is empty: at %1×%2 it leaves no cell free")
                           .arg(shape.size().width)
                           .arg(shape.size().height));
    joinParts(shape);
    return shape;
}

Maze scaledShape(const Maze& model, Size size)
{
    return shapeOf(size, [&](Cell cell) {
        return !model.isSolid({(2 * cell.x + 1) * model.size().width / (2 * size.width),
                               (2 * cell.y + 1) * model.size().height / (2 * size.height)});
    });
}

} // namespace gridwright
