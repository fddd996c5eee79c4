#include "core/maze/border.h"

#include "core/maze/solid.h"

#include <algorithm>

namespace gridwright {
namespace {

template <class Visit>
void forEachBorderWall(const Maze& maze, Visit visit)
{
    if (maze.tiling()) {
        std::ranges::for_each(maze.tiling()->border(), visit, &Entrance::wall);
        return;
    }
    const Size size = maze.size();
    for (int x = 0; x < size.width; ++x) {
        visit(Wall{{x, 0}, Line::Right});
        visit(Wall{{x, size.height}, Line::Right});
    }
    for (int y = 0; y < size.height; ++y) {
        visit(Wall{{0, y}, Line::Up});
        visit(Wall{{size.width, y}, Line::Up});
    }
}

} // namespace

Maze borderedMaze(Size size)
{
    Maze maze(size);
    closeBorder(maze);
    return maze;
}

Result<Maze> borderedMazeOn(const GridKind& grid, Size size)
{
    Result<Maze> maze = Maze::on(grid, size);
    if (maze)
        closeBorder(*maze);
    return maze;
}

void closeBorder(Maze& maze)
{
    forEachBorderWall(maze, [&](Wall wall) { maze.set(wall, true); });
}

int borderGaps(const Maze& maze)
{
    int gaps = 0;
    forEachBorderWall(maze, [&](Wall wall) { gaps += maze.has(wall) ? 0 : 1; });
    return gaps;
}

bool hasHalfItsBorder(const Maze& maze)
{
    int lead = 0;
    forEachBorderWall(maze, [&](Wall wall) { lead += maze.has(wall) ? 1 : -1; });
    return lead >= 0;
}

std::vector<Wall> strayLines(const Maze& maze)
{
    if (maze.tiling())
        return {};
    const auto [width, height] = maze.size();
    std::vector<Wall> strays;
    const auto check = [&](Wall wall) {
        if (maze.has(wall))
            strays.push_back(wall);
    };
    for (int y = 0; y <= height; ++y)
        check({{width, y}, Line::Right});
    for (int x = 0; x <= width; ++x)
        check({{x, height}, Line::Up});
    return strays;
}

bool isClean(const Maze& maze)
{
    return hasHalfItsBorder(maze) && strayLines(maze).empty();
}

Maze withRowsReversed(const Maze& maze)
{
    Maze reversed(maze.size());
    reversed.marks() = maze.marks();
    const int top = maze.size().height;
    for (const Line line : bothLines) {
        for (int y = 0; y <= top; ++y)
            std::ranges::copy(maze.plane(line).row(y), reversed.plane(line).row(top - y).begin());
    }
    keepEnclosedSolidCells(reversed, maze);
    return reversed;
}

bool looksUpsideDown(const Maze& maze)
{
    // The first string would become the last, so it must have no upward line. Testing that first avoids
    // copying most mazes.
    const bool firstHasNoUp =
        std::ranges::all_of(maze.plane(Line::Up).row(0), [](auto word) { return word == 0; });
    return firstHasNoUp && !strayLines(maze).empty() && isClean(withRowsReversed(maze));
}

std::optional<Message> strayLineWarning(const Maze& maze)
{
    const std::vector<Wall> strays = strayLines(maze);
    if (strays.empty())
        return std::nullopt;
    if (looksUpsideDown(maze))
        return Message::tr("the strings look upside down: the first string should be the bottom row");
    return Message::tr(
               "found %n line(s) pointing out of the maze, starting at corner %1; such lines change no edge",
               nullptr, static_cast<int>(strays.size()))
        .arg(mazeCellName(strays.front().corner));
}

} // namespace gridwright
