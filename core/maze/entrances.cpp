#include "core/maze/entrances.h"

#include "core/maze/border.h"

#include <algorithm>

namespace gridwright {
namespace {

constexpr std::array sidesInOrder{Direction::Left, Direction::Up, Direction::Down, Direction::Right};

/// The cells along one side of the rectangle.
CellRange cellsAlong(Size size, Direction side)
{
    const auto [first, last] = cellsOf(size);
    const Cell from{side == Direction::Right ? last.x : first.x, side == Direction::Up ? last.y : first.y};
    return {from, {side == Direction::Left ? first.x : last.x, side == Direction::Down ? first.y : last.y}};
}

void sortBySide(std::vector<Entrance>& entrances)
{
    std::ranges::stable_sort(entrances, {},
                             [](Entrance each) { return std::ranges::find(sidesInOrder, each.side); });
}

/// The sides of a cell in the order of `gapsOf`.
std::vector<Entrance> entrancesOf(const Maze& maze, Cell cell)
{
    std::vector<Entrance> entrances;
    for (std::size_t way = 0; const Side& side : maze.sidesOf(cell))
        entrances.push_back(maze.tiling() ? maze.tiling()->entranceAt(cell, side.wall)
                                          : Entrance{cell, allDirections[way++]});
    sortBySide(entrances);
    return entrances;
}

bool facesOutside(const Maze& maze, Entrance entrance)
{
    if (const Tiling* tiling = maze.tiling()) {
        // The line starts a little off the middle, or it would run along walls.
        const Curve wall = curveOf(entrance, maze);
        const Point step = wall.leftward() * 0.3;
        Point point = wall.at(0.4) + step;
        while (maze.isSolid(tiling->cellAt(point)))
            point = point + step;
        return !tiling->contains(tiling->cellAt(point));
    }
    Cell beyond = neighbour(entrance.cell, entrance.side);
    while (maze.isSolid(beyond))
        beyond = neighbour(beyond, entrance.side);
    return !maze.size().contains(beyond);
}

/// The gap of a marked cell, or in a shape that has no gaps the side that is nearest to the border.
std::optional<Entrance> doorAt(const Maze& maze, Cell cell, const std::vector<Entrance>& gaps,
                               std::optional<Entrance> taken)
{
    std::vector<Entrance> doors;
    for (const Entrance door : entrancesOf(maze, cell)) {
        const bool isOfShape = gaps.empty() && maze.solidCount() > 0 && facesOutside(maze, door);
        if (door != taken && (isOfShape || std::ranges::count(gaps, door) > 0))
            doors.push_back(door);
    }
    const auto depth = [&maze](Entrance door) { return depthOf(door, maze); };
    return doors.empty() ? std::nullopt : std::optional(std::ranges::min(doors, {}, depth));
}

std::vector<Entrance> outlineOfTiling(const Maze& maze)
{
    std::vector<Entrance> outline;
    for (const Cell cell : maze.cells()) {
        if (!maze.isFree(cell))
            continue;
        for (const auto& [to, wall] : maze.sidesOf(cell)) {
            if (!maze.isFree(to) && facesOutside(maze, {.cell = cell, .wall = wall}))
                outline.push_back(maze.tiling()->entranceAt(cell, wall));
        }
    }
    sortBySide(outline);
    return outline;
}

} // namespace

std::vector<Entrance> gapsOf(const Maze& maze)
{
    std::vector<Entrance> gaps;
    if (maze.tiling()) {
        std::ranges::copy_if(maze.tiling()->border(), std::back_inserter(gaps),
                             [&maze](Entrance each) { return !maze.has(each.wall); });
        sortBySide(gaps);
        return gaps;
    }
    for (const Direction side : sidesInOrder) {
        for (const Cell cell : cellsAlong(maze.size(), side)) {
            if (!maze.has(wallOf(cell, side)))
                gaps.push_back({cell, side});
        }
    }
    return gaps;
}

std::optional<std::array<Entrance, 2>> unmarkedEntrances(const Maze& maze)
{
    const Marks& marks = maze.marks();
    if (marks.start || !marks.goals.empty() || marks.isForContest)
        return std::nullopt;
    const std::vector<Entrance> gaps = gapsOf(maze);
    return gaps.size() == 2 ? std::optional(std::array{gaps.front(), gaps.back()}) : std::nullopt;
}

Doors doorsOf(const Maze& maze)
{
    if (const auto entrances = unmarkedEntrances(maze))
        return {entrances->front(), entrances->back()};
    const Marks& marks = maze.marks();
    const std::vector<Entrance> gaps = gapsOf(maze);
    Doors doors;
    if (marks.start)
        doors.in = doorAt(maze, *marks.start, gaps, {});
    if (marks.goals.size() == 1)
        doors.out = doorAt(maze, *marks.goals.begin(), gaps, doors.in);
    return doors;
}

std::vector<Entrance> outlineOf(const Maze& maze)
{
    if (maze.tiling())
        return outlineOfTiling(maze);
    std::vector<Entrance> outline;
    for (const Direction side : sidesInOrder) {
        for (Cell cell : cellsAlong(maze.size(), side)) {
            while (maze.isSolid(cell))
                cell = neighbour(cell, opposite(side));
            if (maze.size().contains(cell))
                outline.push_back({cell, side});
        }
    }
    return outline;
}

Curve curveOf(Entrance entrance, const Maze& maze)
{
    if (maze.tiling())
        return maze.tiling()->curveAround(entrance.cell, entrance.wall);
    const Point outward =
        (maze.centreOf(neighbour(entrance.cell, entrance.side)) - maze.centreOf(entrance.cell)) * 0.5;
    const Point middle = maze.centreOf(entrance.cell) + outward;
    return {middle + outward.turnedLeft(), middle - outward.turnedLeft()};
}

int depthOf(Entrance entrance, const Maze& maze)
{
    const Point wall = curveOf(entrance, maze).middle();
    const std::array depths{maze.extent().height - wall.y, maze.extent().width - wall.x, wall.y, wall.x};
    return static_cast<int>(depths[static_cast<std::size_t>(entrance.side)] + 1e-6);
}

void setEntrances(Maze& maze, const std::array<Entrance, 2>& inAndOut)
{
    closeBorder(maze);
    for (const Entrance& entrance : inAndOut)
        maze.set(entrance.wall, maze.solidCount() > 0);
    maze.marks().start = inAndOut.front().cell;
    maze.marks().goals = {inAndOut.back().cell};
}

void unmarkEntrances(Maze& maze)
{
    const std::vector<Entrance> gaps = gapsOf(maze);
    if (gaps.size() == 2 && doorsOf(maze) == Doors{gaps.front(), gaps.back()}) {
        maze.marks().start.reset();
        maze.marks().goals.clear();
    }
}

bool isDrawnPassage(const Maze& maze, Wall wall)
{
    return !maze.has(wall) && maze.wallsAt(wall.corner) > 0 && maze.wallsAt(wall.end()) > 0;
}

} // namespace gridwright
