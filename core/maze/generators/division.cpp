#include "core/grid/progress.h"
#include "core/maze/area.h"
#include "core/maze/generators/generators.h"
#include "core/maze/regions.h"

#include <bit>
#include <utility>

namespace gridwright {

namespace {

/// Splits an empty room by a wall with one door, and then each half, until only corridors are left.
Status divideRoom(Maze& maze, CellRange room, Random& random, StepCounter& counter, const Observer& observer)
{
    std::vector<CellRange> rooms{room};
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

int solidCellsIn(const Maze& maze, CellRange room)
{
    int count = 0;
    for (int y = room.first.y; y <= room.last.y; ++y) {
        for (int x = room.first.x / BitPlane::wordBits * BitPlane::wordBits; x <= room.last.x;
             x += BitPlane::wordBits)
            count +=
                std::popcount(maze.solid().wordAt({x, y}) & BitPlane::columnsBelow(room.last.x + 1 - x, 0)
                              & ~BitPlane::columnsBelow(room.first.x - x, 0));
    }
    return count;
}

/// Divides a room that has solid cells in it. Such a wall needs a door for each piece that it cuts off.
Status divideShape(Maze& maze, CellRange room, Regions& regions, Random& random, StepCounter& counter)
{
    const Size size = room.size();
    const int solid = solidCellsIn(maze, room);
    if (std::cmp_equal(solid, size.area()))
        return {};
    if (solid == 0) {
        // Doors are made only in the rim of a finished room, so its inner cells need no region.
        for (const CellRange side : {CellRange{room.first, {room.last.x, room.first.y}},
                                     {room.first, {room.first.x, room.last.y}},
                                     {{room.first.x, room.last.y}, room.last},
                                     {{room.last.x, room.first.y}, room.last}}) {
            for (const Cell cell : side)
                regions.join(room.first, cell);
        }
        return divideRoom(maze, room, random, counter, {});
    }

    const Line line = size.width > size.height ? Line::Up : Line::Right;
    const Cell along = Wall{{}, line}.end();
    const int length = line == Line::Up ? size.height : size.width;
    const int offset = 1 + random.below(std::max(size.width, size.height) - 1);
    const Cell first = room.first + Cell{along.y * offset, along.x * offset};
    const auto wallAt = [&](int place) { return Wall{first + Cell{along.x * place, along.y * place}, line}; };
    maze.plane(line).fill({first, wallAt(length - 1).corner}, true);
    for (const CellRange half : {CellRange{room.first, wallAt(length - 1).before()}, {first, room.last}}) {
        if (const Status divided = divideShape(maze, half, regions, random, counter); !divided)
            return divided;
    }
    for (int tried = 0, start = random.below(length); tried < length; ++tried) {
        if (const Wall wall = wallAt((start + tried) % length);
            !maze.touchesSolid(wall) && regions.join(wall))
            maze.set(wall, false);
    }
    return {};
}

} // namespace

Status carveByDivision(Maze& maze, Random& random, const Progress& progress, const Observer& observer)
{
    StepCounter counter(progress, maze.size().area());
    setInnerWalls(maze, maze.cells(), false);
    if (maze.solidCount() == 0)
        return divideRoom(maze, maze.cells(), random, counter, observer);
    Regions regions(maze.size());
    return divideShape(maze, maze.cells(), regions, random, counter);
}

} // namespace gridwright
