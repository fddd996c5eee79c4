#include "core/maze/picture/search.h"

#include "core/grid/limits.h"
#include "core/maze/area.h"
#include "core/maze/entrances.h"
#include "core/maze/picture/blank_cells.h"
#include "core/maze/regions.h"

#include <numeric>

namespace gridwright {

namespace {

using Verdict = Finding::Verdict;

/// The soft edges of other colours leave nearly this much ink.
constexpr int faintestWall = 17;

/// How open the sides of a box of cells are.
struct Rim {
    int length = 0;
    int gaps = 0;
    /// The walls between the cells that lie along it.
    int crossings = 0;

    Rim(const Maze& maze, CellRange box, bool isOfBlocks)
    {
        for (const Cell cell : box) {
            for (const Direction side : allDirections) {
                if (box.contains(neighbour(cell, side)))
                    continue;
                ++length;
                const bool isClosed = isOfBlocks ? maze.isSolid(cell) : maze.has(wallOf(cell, side));
                gaps += isClosed ? 0 : 1;
                crossings +=
                    box.contains(neighbour(cell, turnedRight(side))) && !maze.isOpen(cell, turnedRight(side))
                        ? 1
                        : 0;
            }
        }
    }
};

CellRange withoutRim(CellRange box)
{
    return {box.first + Cell{1, 1}, box.last - Cell{1, 1}};
}

/// A grid that is too fine explains the picture as well as the right one, but leaves many of its lines
/// unused.
bool isTooFine(const Sighting& seen)
{
    const Maze& maze = seen.maze;
    std::set<int> columns;
    std::set<int> rows;
    forEachInnerWall(maze.cells(), [&](Wall wall) {
        if (!maze.has(wall) || (maze.isSolid(wall.corner) && maze.isSolid(wall.before())))
            return;
        if (wall.line == Line::Up)
            columns.insert(wall.corner.x);
        else
            rows.insert(wall.corner.y);
    });
    const auto skipsLines = [](const std::set<int>& used, int cells) {
        return cells >= 6 && std::accumulate(used.begin(), used.end(), cells, [](int a, int b) {
                                 return std::gcd(a, b);
                             }) > 1;
    };
    if (skipsLines(columns, maze.size().width) || skipsLines(rows, maze.size().height))
        return true;
    const auto isSparse = [](const std::set<int>& used, int cells) {
        return 5 * static_cast<int>(used.size()) < 3 * (cells - 1);
    };
    const bool hasSparseColumns = isSparse(columns, maze.size().width);
    const bool hasSparseRows = isSparse(rows, maze.size().height);
    return seen.grid.hasSquareCells() ? hasSparseColumns && hasSparseRows : hasSparseColumns || hasSparseRows;
}

/// If paper is taken for ink, each piece of wall becomes a room of its own.
bool isInPieces(const Maze& maze)
{
    Regions regions(maze);
    forEachInnerWall(maze.cells(), [&](Wall wall) {
        if (!maze.has(wall))
            regions.join(wall);
    });
    std::vector<int> areas(maze.size().area());
    for (const Cell cell : maze.cells())
        areas[regions.rootOf(cell)] += maze.isFree(cell) ? 1 : 0;
    return 10 * std::ranges::max(areas) < 7 * maze.freeCount();
}

int sealedCells(const Maze& maze)
{
    int count = 0;
    for (const Cell cell : maze.cells())
        count += maze.isFree(cell)
                         && std::ranges::none_of(allDirections,
                                                 [&](Direction way) { return maze.isOpen(cell, way); })
                     ? 1
                     : 0;
    return count;
}

/// A frame reads as a border with a corridor inside it. So does the margin if paper is taken for ink, and
/// then the two doors cross that corridor.
bool hasFalseBorder(const Sighting& seen)
{
    const Maze& maze = seen.maze;
    if (std::min(maze.size().width, maze.size().height) < 4)
        return false;
    const Rim inner(maze, withoutRim(maze.cells()), seen.isOfBlocks());
    if (seen.isOfBlocks())
        return inner.length - inner.gaps <= 4 && inner.length > 24;
    const int crossings = Rim(maze, maze.cells(), false).crossings;
    if (seen.grid.across.wall > 0.4 * seen.grid.across.pitch
        && std::min(maze.size().width, maze.size().height) > 4)
        return crossings <= 2;
    return crossings == 0 && inner.gaps <= 2;
}

/// Thin walls can also be seen as blocks, but then no passage is as narrow as one.
bool hasNarrowPassages(const Maze& maze)
{
    int passages = 0;
    int narrow = 0;
    for (const Cell cell : maze.cells()) {
        for (const Cell step : {Cell{1, 0}, Cell{0, 1}}) {
            const bool starts = maze.isFree(cell) && maze.isSolid(cell - step);
            passages += starts ? 1 : 0;
            narrow += starts && maze.isSolid(cell + step) ? 1 : 0;
        }
    }
    return narrow > 0 && 5 * narrow >= passages;
}

/// The passages of a maze, its frame and the outlines of its route all have grids too.
bool looksLikeMaze(const Sighting& seen)
{
    const Maze& maze = seen.maze;
    if (hasFalseBorder(seen) || maze.solidCount() > 4 * maze.freeCount()
        || 3 * sealedCells(maze) >= 2 * maze.freeCount())
        return false;
    if (seen.isOfBlocks())
        return hasNarrowPassages(maze) && !isInPieces(maze);

    const GridLines& lines = seen.grid.across;
    // Thick walls beside solid cells are better read as blocks.
    if (isTooFine(seen) || (lines.wall > 0.4 * lines.pitch && maze.solidCount() > 0))
        return false;
    return (lines.wall < 0.25 * lines.pitch && lines.pitch >= 6 && seen.grid.hasSquareCells())
           || !isInPieces(maze);
}

Finding judged(Sighting seen, bool wantsBlocks)
{
    Maze& maze = seen.maze;
    if (!seen.isOfBlocks() && seen.doubts() == 0) {
        // A few blank cells at the edge are no shape, but show that the picture was cut off.
        Maze shape = maze;
        makeBlankCellsSolid(shape);
        if (10 * shape.solidCount() >= shape.freeCount())
            maze = std::move(shape);
    }
    const Rim rim(maze, maze.cells(), seen.isOfBlocks());
    const bool isPlausible = rim.gaps <= std::max(4, rim.length / 8) && looksLikeMaze(seen);

    Verdict verdict = rim.gaps <= 2 || wantsBlocks ? Verdict::Sure : Verdict::HasManyGaps;
    if (!isPlausible && !wantsBlocks)
        verdict = Verdict::NoMaze;
    else if (seen.doubts() > 0)
        verdict = 2 * seen.doubts() < maze.size().area() ? Verdict::InDoubt : Verdict::NoMaze;
    return {std::move(seen), verdict};
}

class MazeSearch {
public:
    MazeSearch(const Ink& ink, bool wantsBlocks) : m_ink(ink), m_wantsBlocks(wantsBlocks) {}

    std::optional<Finding> run()
    {
        if (m_wantsBlocks)
            tryBlocks(cellsOf(m_ink.size));
        if (const std::optional<Layer> layer = insideFrames(); layer && layer->threshold >= faintestWall) {
            const CellRange grown = m_ink.grownOverInk(layer->lines, layer->area, layer->threshold);
            tryWalls(grown, layer->threshold);
            if (grown != layer->lines)
                tryWalls(layer->lines, layer->threshold);
            tryBlocks(layer->lines);
        }
        return std::move(m_best);
    }

private:
    struct Layer {
        CellRange area;
        CellRange lines;
        int threshold;
    };

    /// A frame would read as the border of a larger maze. Unlike a border it has no gap, and no wall touches
    /// it.
    std::optional<Layer> insideFrames() const
    {
        constexpr int mostFrames = 3;
        std::optional<Layer> found;
        CellRange area = cellsOf(m_ink.size);
        for (int frames = 0; frames <= mostFrames && !withoutRim(area).isEmpty(); ++frames) {
            const int threshold = m_ink.thresholdWithin(area);
            if (found && m_ink.inkedShareOfRim(area, std::max(threshold, faintestWall)) > 0)
                break;
            const CellRange lines = m_ink.boxOfLines(area, threshold);
            if (withoutRim(lines).isEmpty())
                return std::nullopt;
            found = {area, lines, threshold};
            if (std::max(m_ink.inkedShareOfRim(lines, threshold / 2),
                         m_ink.inkedShareOfRim(withoutRim(lines), threshold / 2))
                < 0.995)
                break;
            area = m_ink.insideFrame(lines, threshold);
        }
        return found;
    }

    bool isDone() const { return m_best && m_best->verdict <= Verdict::HasManyGaps; }

    void consider(Sighting seen)
    {
        Finding finding = judged(std::move(seen), m_wantsBlocks);
        if (!m_best || finding.isBetterThan(*m_best))
            m_best = std::move(finding);
    }

    void tryWalls(CellRange box, int threshold)
    {
        if (isDone() || m_wantsBlocks)
            return;
        for (const PictureGrid& grid : likelyWallGrids(m_ink, box, threshold)) {
            if (!isDone())
                consider(sightWalls(m_ink, grid));
        }
    }

    void tryBlocks(CellRange box)
    {
        if (isDone())
            return;
        const PictureGrid grid = likelyBlockGrid(m_ink, box);
        if (grid.hasSquareCells() && std::max(grid.across.cells, grid.down.cells) <= limits::mazeSide)
            consider(sightBlocks(m_ink, grid));
    }

    const Ink& m_ink;
    bool m_wantsBlocks;
    std::optional<Finding> m_best;
};

} // namespace

bool Finding::isBetterThan(const Finding& other) const
{
    const auto rankOf = [](const Finding& each) {
        const Sighting& seen = each.sighting;
        const bool isOfPixels = seen.isOfBlocks() && each.verdict >= Verdict::InDoubt;
        return std::tuple(each.verdict, isOfPixels,
                          static_cast<double>(seen.doubts()) / static_cast<double>(seen.maze.size().area()),
                          gapsOf(seen.maze).size());
    };
    return rankOf(*this) < rankOf(other);
}

std::optional<Finding> findMaze(const Ink& ink, bool wantsBlocks)
{
    return MazeSearch(ink, wantsBlocks).run();
}

} // namespace gridwright
