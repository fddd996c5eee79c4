#include "core/grid/progress.h"
#include "core/maze/area.h"
#include "core/maze/generators/generators.h"
#include "core/maze/graph.h"
#include "core/maze/regions.h"
#include "core/maze/repair.h"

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

/// Divides a room of any grid that has all its walls. The columns are those of the widest row, and a wider
/// cell counts as in the first of its columns. A cut gets a door for each piece that it parts from the rest.
void divideTiling(Maze& maze, CellRange room, Regions& regions, Random& random)
{
    const Size size = room.size();
    if (size.area() == 1)
        return;
    const auto columnsPerCell = [&maze, width = maze.size().width](int y) {
        return maze.widthOf(y) == width ? 1 : width / maze.widthOf(y);
    };
    const bool isUpright = size.height == 1 || size.width / columnsPerCell(room.last.y) > size.height;
    const Cell across = isUpright ? Cell{1, 0} : Cell{0, 1};
    const int offset = 1 + random.below((isUpright ? size.width : size.height) - 1);
    const Cell cut = room.first + Cell{across.x * offset, across.y * offset};
    const int length = isUpright ? size.height : size.width;
    const auto placeAt = [&](int step) { return cut + Cell{across.y * step, across.x * step}; };
    const CellRange near{room.first, placeAt(length - 1) - across};
    divideTiling(maze, near, regions, random);
    divideTiling(maze, {cut, room.last}, regions, random);

    for (int tried = 0, start = random.below(length); tried < length; ++tried) {
        const Cell place = placeAt((start + tried) % length);
        const Cell cell{place.x / columnsPerCell(place.y), place.y};
        if (place.x % columnsPerCell(place.y) != 0 || maze.isSolid(cell))
            continue;
        for (const auto& [to, wall] : maze.sidesOf(cell)) {
            if (maze.isFree(to) && near.contains({to.x * columnsPerCell(to.y), to.y})
                && regions.join(cell, to))
                maze.set(wall, false);
        }
    }
}

} // namespace

Status carveByDivision(Maze& maze, Random& random, const Progress& progress, const Observer& observer)
{
    if (maze.tiling()) {
        Regions regions(maze);
        divideTiling(maze, maze.cells(), regions, random);
        if (EdgeIndex(maze).count() + 1 == maze.freeCount())
            return {};
        // Cells may touch across a cut without lying next to it, as the two ends of a ring do.
        const Result<int> joined = connectRegions(maze, random, progress);
        return joined ? Status() : failure(joined);
    }
    StepCounter counter(progress, maze.size().area());
    setInnerWalls(maze, maze.cells(), false);
    if (maze.solidCount() == 0)
        return divideRoom(maze, maze.cells(), random, counter, observer);
    Regions regions(maze);
    return divideShape(maze, maze.cells(), regions, random, counter);
}

} // namespace gridwright
