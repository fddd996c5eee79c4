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

bool facesOutside(const Maze& maze, Entrance entrance)
{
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
    for (const Direction side : sidesInOrder) {
        const Entrance door{cell, side};
        const bool isOfShape = gaps.empty() && maze.solidCount() > 0 && facesOutside(maze, door);
        if (door != taken && (isOfShape || std::ranges::count(gaps, door) > 0))
            doors.push_back(door);
    }
    const auto depth = [&maze](Entrance door) { return depthOf(door, maze.size()); };
    return doors.empty() ? std::nullopt : std::optional(std::ranges::min(doors, {}, depth));
}

} // namespace

std::vector<Entrance> gapsOf(const Maze& maze)
{
    std::vector<Entrance> gaps;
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

int depthOf(Entrance entrance, Size size)
{
    return stepsApart(entrance.cell, cellsAlong(size, entrance.side).nearestTo(entrance.cell));
}

void setEntrances(Maze& maze, const std::array<Entrance, 2>& inAndOut)
{
    closeBorder(maze);
    for (const auto [cell, side] : inAndOut)
        maze.set(wallOf(cell, side), maze.solidCount() > 0);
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
