#pragma once

#include "core/grid/random.h"
#include "core/maze/maze.h"
#include "core/maze/shape.h"

namespace gridwright {

inline Cell randomCell(const Maze& maze, Random& random)
{
    const int x = random.below(maze.size().width);
    const int y = random.below(maze.size().height);
    return {x % maze.widthOf(y), y};
}

/// A random side that leads to a cell for which `suits` is true; no value if there is none.
template <class Suits>
std::optional<Side> randomSide(const Grid auto& grid, Cell from, Random& random, Suits suits)
{
    const auto sides = grid.sidesOf(from);
    std::array<std::uint8_t, Sides::most> ways{};
    std::size_t count = 0;
    for (std::uint8_t way = 0; const Side& side : sides) {
        if (grid.contains(side.to) && suits(side.to))
            ways[count++] = way;
        ++way;
    }
    if (count == 0)
        return std::nullopt;
    return sides[ways[random.below(count)]];
}

/// A plane in which the solid cells are set, so that a generator takes them as done.
inline BitPlane solidOrNone(const Maze& maze)
{
    return maze.solidCount() > 0 ? maze.solid() : BitPlane(maze.size());
}

/// The cells that a maze grows from: a random one of a rectangle, or one in each part of a shape.
inline std::vector<Cell> seedCells(const Maze& maze, Random& random)
{
    return maze.solidCount() > 0 ? cellOfEachPart(maze) : std::vector{randomCell(maze, random)};
}

} // namespace gridwright
