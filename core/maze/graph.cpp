#include "core/maze/graph.h"

#include "core/grid/processor.h"

#include <algorithm>

namespace gridwright {
namespace {

int absentAmong(std::span<const BitPlane::Word> walls, int width)
{
    // The row has one more corner than it has cells, so the last corner's wall is left out of the count.
    const auto last = static_cast<std::size_t>(width);
    const bool hasLast = (walls[last / BitPlane::wordBits] >> last % BitPlane::wordBits & 1) != 0;
    return width - countBits(walls) + (hasLast ? 1 : 0);
}

int edgeCountOfTiledRow(const Maze& maze, int y)
{
    int count = 0;
    for (const Line line : allLines) {
        const int row = line == Line::Up ? y : y + 1;
        for (std::size_t index = 0; const BitPlane::Word inner : maze.tiling()->innerWalls(line).row(row))
            count += std::popcount(inner & ~maze.plane(line).row(row)[index++]);
    }
    return count;
}

int edgeCountOfRow(const Maze& maze, int y)
{
    if (maze.tiling())
        return edgeCountOfTiledRow(maze, y);
    const auto [width, height] = maze.size();
    const int entrance = maze.has({{0, y}, Line::Up}) ? 0 : 1;
    const int upward = y + 1 < height ? absentAmong(maze.plane(Line::Right).row(y + 1), width) : 0;
    return absentAmong(maze.plane(Line::Up).row(y), width) - entrance + upward;
}

/// Counts the edges that start in the 64 cells from `first`, in the columns before `end`.
int edgeCountOfWord(const Maze& maze, Cell first, int end)
{
    const std::array open = openWaysFrom(maze, first);
    const BitPlane::Word wanted = BitPlane::columnsBelow(end - first.x, 0);
    return std::popcount(open[0] & wanted) + std::popcount(open[1] & wanted);
}

} // namespace

std::optional<Edge> edgeAcross(const Maze& maze, Wall wall)
{
    if (!maze.hasCell(wall.corner) || (maze.tiling() && !maze.tiling()->hasPlaceFor(wall)))
        return std::nullopt;
    const Cell other = maze.before(wall);
    if (!maze.hasCell(other))
        return std::nullopt;
    return Edge{std::min(other, wall.corner), std::max(other, wall.corner)};
}

Wall wallAcross(const Maze& maze, Edge edge)
{
    const Sides sides = maze.sidesOf(edge.from);
    return std::ranges::find(sides, edge.to, &Side::to)->wall;
}

int degreeOf(const Maze& maze, Cell cell)
{
    return static_cast<int>(
        std::ranges::count_if(maze.sidesOf(cell), [&maze](const Side& side) { return maze.isOpen(side); }));
}

Wall wallAcross(Edge edge)
{
    return {edge.to, edge.from.y == edge.to.y ? Line::Up : Line::Right};
}

std::string edgeName(Edge edge)
{
    return mazeCellName(edge.from) + " - " + mazeCellName(edge.to);
}

std::string edgeTuple(Edge edge)
{
    const auto tuple = [](Cell cell) {
        return '(' + std::to_string(cell.x) + ", " + std::to_string(cell.y) + ')';
    };
    return '(' + tuple(edge.from) + ", " + tuple(edge.to) + ')';
}

std::array<BitPlane::Word, 4> openWaysFrom(const Maze& maze, Cell first)
{
    using Word = BitPlane::Word;
    const auto [width, height] = maze.size();
    const auto index = static_cast<std::size_t>(first.x / BitPlane::wordBits);
    const Word cells = BitPlane::columnsBelow(width, index);
    const BitPlane& level = maze.plane(Line::Right);
    const BitPlane& upright = maze.plane(Line::Up);
    const Cell next = first + Cell{BitPlane::wordBits, 0};
    const Word onTheRight = upright.wordAt(first) >> 1 | (next.x <= width ? upright.wordAt(next) << 63 : 0);
    return {first.y + 1 < height ? ~level.wordAt(first + Cell{0, 1}) & cells : 0,
            ~onTheRight & BitPlane::columnsBelow(width - 1, index),
            first.y > 0 ? ~level.wordAt(first) & cells : 0,
            ~upright.wordAt(first) & cells & ~BitPlane::columnsBelow(1, index)};
}

BitPlane::Word deadEndsFrom(const Maze& maze, Cell first)
{
    BitPlane::Word once = 0;
    BitPlane::Word twice = 0;
    for (const BitPlane::Word open : openWaysFrom(maze, first)) {
        twice |= once & open;
        once |= open;
    }
    return once & ~twice;
}

std::vector<Edge> edgesOfRow(const Maze& maze, int y, const Observer& observer)
{
    std::vector<Edge> edges;
    maze.withGrid([&](const Grid auto& grid) {
        for (Cell cell{0, y}; grid.contains(cell); ++cell.x) {
            for (const auto& [to, wall] : grid.sidesOf(cell)) {
                if (to < cell)
                    continue;
                const bool isOpen = grid.contains(to) && !maze.has(wall);
                if (isOpen)
                    edges.push_back({cell, to});
                tell(observer, {isOpen ? Event::Type::Accept : Event::Type::Reject, cell, to});
            }
        }
    });
    return edges;
}

EdgeIndex::EdgeIndex(const Maze& maze) : m_edgesBelow{0}
{
    for (int y = 0; y < maze.size().height; ++y)
        m_edgesBelow.push_back(m_edgesBelow.back() + edgeCountOfRow(maze, y));
}

std::vector<Edge> EdgeIndex::slice(const Maze& maze, int first, int most) const
{
    std::vector<Edge> edges;
    const int end = std::min(count(), first + most);
    for (int next = first; next < end; next = first + static_cast<int>(edges.size())) {
        // The index skips whole rows, and counting bits skips whole words.
        const auto rowStart = std::ranges::upper_bound(m_edgesBelow, next) - 1;
        Cell cell{0, static_cast<int>(rowStart - m_edgesBelow.begin())};
        int number = *rowStart;
        if (maze.tiling()) {
            const std::vector<Edge> row = edgesOfRow(maze, cell.y);
            edges.insert(edges.end(), row.begin() + (next - number),
                         row.begin() + (std::min(end, rowStart[1]) - number));
            continue;
        }
        while (number + edgeCountOfWord(maze, cell, maze.size().width) <= next) {
            number += edgeCountOfWord(maze, cell, maze.size().width);
            cell.x += BitPlane::wordBits;
        }
        for (; number < std::min(end, rowStart[1]); ++cell.x) {
            for (const Direction way : {Direction::Up, Direction::Right}) {
                if (!maze.isOpen(cell, way))
                    continue;
                if (number >= next && number < end)
                    edges.push_back({cell, neighbour(cell, way)});
                ++number;
            }
        }
    }
    return edges;
}

std::optional<int> EdgeIndex::numberOf(const Maze& maze, Edge edge) const
{
    if (maze.has(wallAcross(maze, edge)))
        return std::nullopt;
    int number = m_edgesBelow[static_cast<std::size_t>(edge.from.y)];
    if (maze.tiling()) {
        const std::vector<Edge> row = edgesOfRow(maze, edge.from.y);
        return number + static_cast<int>(std::ranges::find(row, edge) - row.begin());
    }
    for (int x = 0; x < edge.from.x; x += BitPlane::wordBits)
        number += edgeCountOfWord(maze, {x, edge.from.y}, edge.from.x);
    const bool followsEdgeUp = edge.from.y == edge.to.y && maze.isOpen(edge.from, Direction::Up);
    return number + (followsEdgeUp ? 1 : 0);
}

} // namespace gridwright
