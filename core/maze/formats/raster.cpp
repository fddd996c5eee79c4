#include "core/maze/formats/raster.h"

#include "core/grid/limits.h"
#include "core/grid/runs.h"
#include "core/maze/formats/blank_cells.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace gridwright {
namespace {

template <class Found>
void forEachInkRun(const Raster& raster, CellRange area, Found found)
{
    forEachRun(
        area, {1, 0}, [&raster](Cell pixel) { return raster.ink.test(pixel); },
        [&found](Cell from, Cell to) { found(CellRange{from, to - Cell{1, 0}}); });
}

CellRange transposed(CellRange range)
{
    return {{range.first.y, range.first.x}, {range.last.y, range.last.x}};
}

/// The box around the long level lines, which leaves out any lettering.
std::optional<CellRange> boxOfLongRuns(const Raster& raster)
{
    int longest = 0;
    forEachInkRun(raster, cellsOf(raster.size),
                  [&](CellRange run) { longest = std::max(longest, run.size().width); });
    std::optional<CellRange> box;
    forEachInkRun(raster, cellsOf(raster.size), [&](CellRange run) {
        if (3 * run.size().width >= longest)
            box = box.value_or(run) | run;
    });
    return box;
}

/// Widens a box over all ink that touches it, as the tips of a shape do.
CellRange grownOverInk(CellRange box, const Raster& raster)
{
    const auto take = [&](CellRange line) {
        for (const Cell pixel : line& cellsOf(raster.size)) {
            if (raster.ink.test(pixel)) {
                box = box | line;
                return true;
            }
        }
        return false;
    };
    while (take({{box.first.x, box.first.y - 1}, {box.last.x, box.first.y - 1}})
           || take({{box.first.x, box.last.y + 1}, {box.last.x, box.last.y + 1}})
           || take({{box.first.x - 1, box.first.y}, {box.first.x - 1, box.last.y}})
           || take({{box.last.x + 1, box.first.y}, {box.last.x + 1, box.last.y}})) {
    }
    return box;
}

/// Where the grid lines stand along one axis.
struct Axis {
    int start;
    int length;
    int wall;
    int cells = 1;

    double pitch() const { return static_cast<double>(length - wall) / cells; }
    /// The pixel in the middle of a line. A place such as 0.5 is the middle of a cell.
    int pixelAt(double place) const { return start + static_cast<int>(place * pitch() + wall / 2.0); }
};

/// Measures the upright walls within a box.
class UprightWalls {
public:
    UprightWalls(const Raster& raster, CellRange box)
        : m_box(box), m_longestSides(static_cast<std::size_t>(box.size().width))
    {
        std::vector<std::pair<int, int>> sides(m_longestSides.size());
        std::map<int, int> widths;
        forEachInkRun(raster, box, [&](CellRange run) {
            const auto x = static_cast<std::size_t>(run.first.x - box.first.x);
            auto& [nextY, length] = sides[x];
            length = nextY == run.first.y ? length + 1 : 1;
            nextY = run.first.y + 1;
            m_longestSides[x] = std::max(m_longestSides[x], length);
            ++widths[run.size().width];
        });
        // A wall is the narrowest run that is common.
        const int most = std::ranges::max_element(widths, {}, &std::pair<const int, int>::second)->second;
        m_wall = std::ranges::find_if(widths, [most](const auto& width) {
                     return 3 * width.second >= most;
                 })->first;
    }

    /// The grids that all walls stand on, the coarsest first.
    std::vector<Axis> grids() const
    {
        std::vector<Axis> found;
        for (Axis axis{m_box.first.x, m_box.size().width, m_wall};
             axis.cells <= limits::mazeSide && axis.pitch() >= std::max(2.0, 1.3 * m_wall); ++axis.cells) {
            if (fits(axis))
                found.push_back(axis);
        }
        return found;
    }

private:
    bool fits(const Axis& axis) const
    {
        // A picture that was scaled has its lines up to a pixel off.
        const double pitch = axis.pitch();
        const double slack = pitch < 5 ? 0 : std::max(1.0, m_wall / 4.0);
        const double shortestSide = std::min(pitch - m_wall - 2 * slack, 3.0 * m_wall + 4 * slack);
        for (int x = 0; const int side : m_longestSides) {
            if (side > 0 && side >= shortestSide && std::abs(x - pitch * std::round(x / pitch)) > slack)
                return false;
            ++x;
        }
        return true;
    }

    CellRange m_box;
    /// For each column, the longest straight left side that any ink has there.
    std::vector<int> m_longestSides;
    int m_wall = 1;
};

class GridSampler {
public:
    GridSampler(const Raster& raster, Axis across, Axis down)
        : m_raster(raster), m_across(across), m_down(down), m_maze({across.cells, down.cells})
    {
    }

    std::optional<Maze> read()
    {
        BitPlane solid(m_maze.corners());
        for (const Cell corner : cellsOf(m_maze.corners())) {
            for (const Line line : bothLines)
                readWall({corner, line});
            solid.set(corner, m_maze.size().contains(corner) && isFilled(corner));
        }
        // Walls as thick as passages could also be a cave with a block for each cell, unless the posts stand.
        const bool hasBlocks = m_across.pitch() < 2.5 * m_across.wall;
        for (const Cell corner : cellsOf(m_maze.corners())) {
            const bool hasPost = isInk(corner.x, corner.y);
            if (hasBlocks && (solid.test(corner) || (!hasPost && m_maze.wallsAt(corner) > 0)))
                return std::nullopt;
            m_doubts += solid.test(corner) && m_maze.code(corner) != 3 ? 1U : 0U;
        }
        if (m_doubts * 50 > m_maze.size().area())
            return std::nullopt;
        m_maze.setSolid(std::move(solid));
        makeBlankCellsSolid(m_maze);
        return std::move(m_maze);
    }

private:
    bool isInk(double x, double y) const
    {
        return m_raster.ink.test({m_across.pixelAt(x), m_down.pixelAt(m_down.cells - y)});
    }

    /// How far from the middle of a cell's side one can look without meeting the walls at its ends.
    double reach() const
    {
        return std::max(0.0, 0.3 * (m_across.pitch() - m_across.wall - 2) / m_across.pitch());
    }

    bool isFilled(Cell cell) const
    {
        const auto isInkAt = [&](double offset) {
            return isInk(cell.x + 0.5 + offset, cell.y + 0.5 + offset)
                   && isInk(cell.x + 0.5 + offset, cell.y + 0.5 - offset);
        };
        return isInkAt(0) && isInkAt(reach()) && isInkAt(-reach());
    }

    /// The middle of a side is not looked at, because a route may cross there.
    void readWall(Wall wall)
    {
        if (m_maze.pointsOutside(wall))
            return;
        const Cell along = wall.end() - wall.corner;
        const auto isInkAt = [&](double share) {
            return isInk(wall.corner.x + along.x * share, wall.corner.y + along.y * share);
        };
        const bool isWall = isInkAt(0.5 - reach());
        m_doubts += isWall == isInkAt(0.5 + reach()) ? 0U : 1U;
        m_maze.set(wall, isWall && isInkAt(0.5));
    }

    const Raster& m_raster;
    Axis m_across;
    Axis m_down;
    Maze m_maze;
    std::size_t m_doubts = 0;
};

std::optional<Maze> mazeWithin(CellRange box, const Raster& raster, const Raster& turned)
{
    const std::vector<Axis> across = UprightWalls(raster, box).grids();
    const std::vector<Axis> down = UprightWalls(turned, transposed(box)).grids();
    if (across.empty() || down.empty()
        || std::abs(across.front().wall - down.front().wall) > 1 + across.front().wall / 4)
        return std::nullopt;

    // Where the walls of one direction stand on every line and so do the others, the cells need not be
    // square.
    const bool isDense = std::min(across.front().cells, down.front().cells) >= 4;
    const double ratio = std::max(across.front().pitch(), down.front().pitch())
                         / std::min(across.front().pitch(), down.front().pitch());
    if (!isDense || std::abs(ratio - std::round(ratio)) < 0.02) {
        for (const Axis& columns : across) {
            for (const Axis& rows : down) {
                if (std::abs(columns.pitch() - rows.pitch()) * std::min(columns.cells, rows.cells) <= 1.5
                    && (!isDense || columns.cells == across.front().cells
                        || rows.cells == down.front().cells))
                    return GridSampler(raster, columns, rows).read();
            }
        }
    }
    return GridSampler(raster, across.front(), down.front()).read();
}

} // namespace

std::optional<Maze> mazeOfRaster(const Raster& raster)
{
    const Raster turned{{raster.size.height, raster.size.width}, raster.ink.transposed(raster.size)};
    const std::optional<CellRange> level = boxOfLongRuns(raster);
    if (!level)
        return std::nullopt;
    const CellRange lines = *level | transposed(*boxOfLongRuns(turned));
    const CellRange grown = grownOverInk(lines, raster);
    std::optional<Maze> maze = mazeWithin(grown, raster, turned);
    return maze || grown == lines ? std::move(maze) : mazeWithin(lines, raster, turned);
}

int blockSizeOf(const Raster& raster)
{
    int size = std::gcd(raster.size.width, raster.size.height);
    forEachInkRun(raster, cellsOf(raster.size),
                  [&size](CellRange run) { size = std::gcd(size, std::gcd(run.first.x, run.last.x + 1)); });
    for (int y = 1; y < raster.size.height; ++y)
        size = std::ranges::equal(raster.ink.row(y), raster.ink.row(y - 1)) ? size : std::gcd(size, y);
    return size;
}

} // namespace gridwright
