#include "core/maze/searches.h"

#include "core/maze/analysis.h"

#include <utility>

namespace gridwright {

std::vector<Cell> searchDepthFirst(const Maze& maze, const Observer& observer)
{
    const std::set<Cell> goals = goalsOf(maze);
    BitPlane seen(maze.size());
    std::vector<Cell> path{startOf(maze)};
    while (!path.empty() && !goals.contains(path.back())) {
        const Cell cell = path.back();
        seen.set(cell, true);
        const Sides sides = maze.sidesOf(cell);
        const Side* way = std::ranges::find_if(
            sides, [&](const Side& side) { return maze.isOpen(side) && !seen.test(side.to); });
        if (way != sides.end())
            path.push_back(way->to);
        else
            path.pop_back();
        tell(observer, {way != sides.end() ? Event::Type::Accept : Event::Type::Leave, cell,
                        path.empty() ? cell : path.back()});
    }
    return path;
}

std::optional<int> followRightWall(const Maze& maze, const Observer& observer)
{
    const std::set<Cell> goals = goalsOf(maze);
    std::set<std::pair<Cell, Direction>> been;
    Cell cell = startOf(maze);
    Direction way = Direction::Up;
    const auto report = [&](Event::Type type, Cell from) {
        tell(observer, {type, from, cell, static_cast<int>(way)});
    };
    for (int steps = 0; true; ++steps) {
        if (goals.contains(cell))
            return steps;
        const bool isShutIn =
            std::ranges::none_of(allDirections, [&](Direction next) { return maze.isOpen(cell, next); });
        if (isShutIn || !been.emplace(cell, way).second)
            return std::nullopt;
        way = turnedRight(way);
        report(Event::Type::Enter, cell);
        while (!maze.isOpen(cell, way)) {
            way = turnedRight(opposite(way));
            report(Event::Type::Reject, cell);
        }
        report(Event::Type::Accept, std::exchange(cell, neighbour(cell, way)));
    }
}

} // namespace gridwright
