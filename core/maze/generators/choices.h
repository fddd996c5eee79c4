#pragma once

#include "core/grid/random.h"
#include "core/maze/maze.h"
#include "core/maze/shape.h"

namespace gridwright {

inline Cell randomCell(Size size, Random& random)
{
    const int x = random.below(size.width);
    return {x, random.below(size.height)};
}

/// A random direction to a neighbour for which `suits` is true; no value if there is none.
template <class Suits>
std::optional<Direction> randomWay(Size size, Cell from, Random& random, Suits suits)
{
    std::array<Direction, 4> ways{};
    std::size_t count = 0;
    for (const Direction way : allDirections) {
        if (const Cell to = neighbour(from, way); size.contains(to) && suits(to))
            ways[count++] = way;
    }
    return count == 0 ? std::nullopt : std::optional(ways[random.below(count)]);
}

/// A plane in which the solid cells are set, so that a generator takes them as done.
inline BitPlane solidOrNone(const Maze& maze)
{
    return maze.solidCount() > 0 ? maze.solid() : BitPlane(maze.size());
}

/// The cells that a maze grows from: a random one of a rectangle, or one in each part of a shape.
inline std::vector<Cell> seedCells(const Maze& maze, Random& random)
{
    return maze.solidCount() > 0 ? cellOfEachPart(maze) : std::vector{randomCell(maze.size(), random)};
}

} // namespace gridwright
