#include "core/maze/transform.h"

#include "core/maze/area.h"
#include "core/maze/solid.h"

#include <algorithm>

namespace gridwright {
namespace {

Maze transposed(const Maze& maze)
{
    Maze result({maze.size().height, maze.size().width});
    result.plane(Line::Up) = maze.plane(Line::Right).transposed(maze.corners());
    result.plane(Line::Right) = maze.plane(Line::Up).transposed(maze.corners());
    result.marks().add(maze.marks(), result.size(), [](Cell cell) { return Cell{cell.y, cell.x}; });
    if (std::optional<Direction>& heading = result.marks().heading)
        heading = allDirections[static_cast<std::size_t>(*heading) ^ 1];
    if (maze.solidCount() > 0)
        result.setSolid(maze.solid().transposed(maze.corners()));
    return result;
}

Maze flippedVertically(const Maze& maze)
{
    const int height = maze.size().height;
    Maze result(maze.size());
    for (int y = 0; y <= height; ++y) {
        std::ranges::copy(maze.plane(Line::Right).row(y), result.plane(Line::Right).row(height - y).begin());
        std::ranges::copy(maze.plane(Line::Up).row(y),
                          result.plane(Line::Up).row(y < height ? height - 1 - y : y).begin());
    }
    result.marks().add(maze.marks(), result.size(),
                       [height](Cell cell) { return Cell{cell.x, height - 1 - cell.y}; });
    if (std::optional<Direction>& heading = result.marks().heading;
        heading == Direction::Up || heading == Direction::Down)
        heading = opposite(*heading);
    if (maze.solidCount() > 0) {
        BitPlane solid(maze.corners());
        for (int y = 0; y < height; ++y)
            std::ranges::copy(maze.solid().row(y), solid.row(height - 1 - y).begin());
        result.setSolid(std::move(solid));
    }
    return result;
}

/// Copies the left and right borders, and the stray lines on the right, moved up by `shift`.
void carrySides(const Maze& from, Maze& to, int shift)
{
    const auto [width, height] = from.size();
    for (const auto& [oldX, newX] : {std::pair(0, 0), {width, to.size().width}}) {
        int drawn = 0;
        for (int y = 0; y < height; ++y)
            drawn += from.has({{oldX, y}, Line::Up}) ? 1 : 0;
        for (int y = 0; y < to.size().height; ++y) {
            const bool isOld = y >= shift && y < shift + height;
            to.set({{newX, y}, Line::Up},
                   isOld ? from.has({{oldX, y - shift}, Line::Up}) : 2 * drawn >= height);
        }
    }
    for (int y = std::max(shift, 0); y <= std::min(shift + height, to.size().height); ++y)
        to.set({{to.size().width, y}, Line::Right}, from.has({{width, y - shift}, Line::Right}));
}

} // namespace

Maze transformed(const Maze& maze, Symmetry symmetry)
{
    switch (symmetry) {
    case Symmetry::RotateRight: return flippedVertically(transposed(maze));
    case Symmetry::RotateLeft: return transposed(flippedVertically(maze));
    case Symmetry::MirrorLeftRight: return transposed(flippedVertically(transposed(maze)));
    case Symmetry::MirrorTopBottom: break;
    }
    return flippedVertically(maze);
}

Maze resized(const Maze& maze, Size size, Cell shift)
{
    // `carrySides` handles only the left and right, so the top and bottom go through the transposed maze.
    Maze turned({size.height, size.width});
    carrySides(transposed(maze), turned, shift.x);
    Maze result = transposed(turned);
    carrySides(maze, result, shift.y);
    stampInnerWalls(result, maze, shift);
    result.marks().add(maze.marks(), size, [shift](Cell cell) { return cell + shift; });
    copySolidCells(result, maze, maze.cells(), shift);
    return result;
}

} // namespace gridwright
