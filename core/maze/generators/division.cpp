#include "core/grid/progress.h"
#include "core/maze/area.h"
#include "core/maze/generators/generators.h"

namespace gridwright {

/// Splits an empty room by a wall with one door, and then each half, until only corridors are left.
Status carveByDivision(Maze& maze, Random& random, const Progress& progress, const Observer& observer)
{
    StepCounter counter(progress, maze.size().area());
    setInnerWalls(maze, maze.cells(), false);
    std::vector<CellRange> rooms{maze.cells()};
    while (!rooms.empty()) {
        const auto [first, last] = rooms.back();
        const Size size = rooms.back().size();
        rooms.pop_back();
        const bool isCorridor = size.width == 1 || size.height == 1;
        tell(observer, {isCorridor ? Event::Type::Reject : Event::Type::Enter, first, last});
        if (isCorridor) {
            if (!counter.advance(size.area()))
                return cancelled();
        } else if (size.width == size.height ? random.below(2) == 0 : size.width > size.height) {
            const int x = first.x + 1 + random.below(size.width - 1);
            maze.plane(Line::Up).fill({{x, first.y}, {x, last.y}}, true);
            const Cell door{x, first.y + random.below(size.height)};
            maze.set({door, Line::Up}, false);
            tell(observer, {Event::Type::Accept, {x - 1, door.y}, door});
            rooms.insert(rooms.end(), {{first, {x - 1, last.y}}, {{x, first.y}, last}});
        } else {
            const int y = first.y + 1 + random.below(size.height - 1);
            maze.plane(Line::Right).fill({{first.x, y}, {last.x, y}}, true);
            const Cell door{first.x + random.below(size.width), y};
            maze.set({door, Line::Right}, false);
            tell(observer, {Event::Type::Accept, {door.x, y - 1}, door});
            rooms.insert(rooms.end(), {{first, {last.x, y - 1}}, {{first.x, y}, last}});
        }
    }
    return {};
}

} // namespace gridwright
