#include "core/maze/shape.h"

#include "core/grid/disjoint_sets.h"
#include "core/maze/border.h"

#include <bit>
#include <deque>
#include <map>
#include <utility>

namespace gridwright {
namespace {

/// The first column from this cell on that is solid, or that is free; the width if there is none.
int nextColumn(const Maze& maze, Cell from, bool isSolid)
{
    const int width = maze.widthOf(from.y);
    for (int x = from.x; x < width; x += BitPlane::wordBits - x % BitPlane::wordBits) {
        const BitPlane::Word solid = maze.solidCount() > 0 ? maze.solid().wordAt({x, from.y}) : 0;
        if (const BitPlane::Word found = (isSolid ? solid : ~solid) >> x % BitPlane::wordBits)
            return std::min(x + std::countr_zero(found), width);
    }
    return width;
}

/// The free cells as runs along the rows. A large shape has far fewer runs than cells.
struct Runs {
    explicit Runs(const Maze& maze)
    {
        for (int y = 0; y < maze.size().height; ++y) {
            for (int x = nextColumn(maze, {0, y}, false); x < maze.widthOf(y);
                 x = nextColumn(maze, {x, y}, false)) {
                const int first = std::exchange(x, nextColumn(maze, {x, y}, true));
                cells.push_back({{first, y}, {x - 1, y}});
            }
        }

        parts = DisjointSets(cells.size());
        if (maze.tiling())
            joinBySides(maze);
        else
            joinByColumns();
    }

    void joinBySides(const Maze& maze)
    {
        std::vector<std::uint32_t> runOf(maze.size().area());
        for (std::uint32_t run = 0; run < cells.size(); ++run) {
            for (const Cell cell : cells[run]) {
                runOf[maze.size().indexOf(cell)] = run;
                for (const Side& side : maze.sidesOf(cell)) {
                    if (side.to < cell && maze.isFree(side.to))
                        parts.join(run, runOf[maze.size().indexOf(side.to)]);
                }
            }
        }
    }

    void joinByColumns()
    {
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
                const bool touchesRock = maze.withGrid([&](const Grid auto& grid) {
                    return std::ranges::any_of(grid.sidesOf(cell),
                                               [&maze](const Side& side) { return maze.isSolid(side.to); });
                });
                if (touchesRock)
                    m_waiting.push_back(cell);
            }
        }
    }

    void dig(std::size_t corridors)
    {
        for (; corridors > 0; m_waiting.pop_front()) {
            const Cell cell = m_waiting.front();
            for (const auto& [next, wall] : m_maze.sidesOf(cell)) {
                if (!m_maze.hasCell(next))
                    continue;
                if (ownerOf(next) == noOwner) {
                    ownerOf(next) = ownerOf(cell);
                    const Sides sides = m_maze.sidesOf(next);
                    m_waysBack[m_maze.size().indexOf(next)] =
                        static_cast<std::uint8_t>(std::ranges::find(sides, cell, &Side::to) - sides.begin());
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
        for (; m_maze.isSolid(cell); cell = m_maze.sidesOf(cell)[m_waysBack[m_maze.size().indexOf(cell)]].to)
            digOut(m_maze, cell);
    }

    Maze& m_maze;
    Runs m_runs;
    /// For each cell that has been reached, the run that reached it and the way back to that run.
    std::vector<std::uint32_t> m_owners;
    std::vector<std::uint8_t> m_waysBack;
    std::deque<Cell> m_waiting;
};

} // namespace

namespace {

bool liesInFreeBlock(const Maze& maze, Cell cell)
{
    return std::ranges::any_of(std::array<Cell, 4>{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}}, [&](Cell way) {
        return maze.isFree(cell + way) && maze.isFree(cell + Cell{way.x, 0})
               && maze.isFree(cell + Cell{0, way.y});
    });
}

} // namespace

BitPlane bodyOf(const Maze& shape)
{
    BitPlane body(shape.corners());
    std::vector<Cell> narrow;
    for (const Cell cell : shape.cells()) {
        if (shape.isFree(cell) && !shape.tiling() && !liesInFreeBlock(shape, cell))
            narrow.push_back(cell);
        else
            body.set(cell, shape.isFree(cell));
    }
    // A narrow tip leads nowhere, and so belongs to the figure.
    BitPlane tips(shape.corners());
    for (Cell cell : narrow) {
        while (!body.test(cell)) {
            const Sides sides = shape.sidesOf(cell);
            const auto leadsOn = [&](const Side& side) {
                return shape.isFree(side.to) && !tips.test(side.to);
            };
            const auto ways = std::ranges::count_if(sides, leadsOn);
            if (ways > 1)
                break;
            tips.set(cell, true);
            body.set(cell, true);
            if (ways == 1)
                cell = std::ranges::find_if(sides, leadsOn)->to;
        }
    }
    return body;
}

bool isShape(const Maze& maze)
{
    if (maze.solidCount() == 0 || maze.tiling())
        return maze.solidCount() > 0;
    int wide = 0;
    for (const Cell cell : maze.cells())
        wide += maze.isFree(cell) && liesInFreeBlock(maze, cell) ? 1 : 0;
    return 2 * wide > maze.freeCount();
}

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

Result<Maze> scaledShape(const Maze& model, const GridKind& grid, Size size)
{
    const Result<Maze> ground = borderedMazeOn(grid, size);
    if (!ground)
        return ground;
    const Size from = model.extent();
    const Size to = ground->extent();
    return joinedShape(shapeOn(*ground, [&](Cell cell) {
        const Point centre = ground->centreOf(cell);
        const Point point{centre.x * from.width / to.width, centre.y * from.height / to.height};
        if (!model.tiling())
            return !model.isSolid({static_cast<int>(point.x), static_cast<int>(point.y)});
        const Cell source = model.tiling()->cellAt(point);
        // Two borders of one grid are jagged in different places, which must make no cell solid.
        return model.isFree(source)
               || (!model.hasCell(source) && model.solidCount() == 0 && &grid == &model.grid());
    }));
}

} // namespace gridwright
