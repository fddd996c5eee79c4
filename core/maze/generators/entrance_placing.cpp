#include "core/maze/generators/entrance_placing.h"

#include "core/maze/entrances.h"
#include "core/maze/flood.h"
#include "core/maze/goal_room.h"
#include "core/maze/graph.h"

#include <algorithm>

namespace gridwright {
namespace {

using Outline = std::vector<Entrance>;
using Pair = std::array<Entrance, 2>;

/// Takes one of the places at which the shape reaches farthest to this side.
Entrance outermostOn(Direction side, Outline outline, const Maze& maze, Random& random)
{
    // A tip made of triangles has no wall that faces the way it points.
    if (std::ranges::count(outline, side, &Entrance::side) > 0)
        std::erase_if(outline, [side](Entrance each) { return each.side != side; });
    const auto depth = [&](Entrance each) { return depthOf({each.cell, side, each.wall}, maze); };
    const int least = depth(std::ranges::min(outline, {}, depth));
    std::erase_if(outline, [&](Entrance each) { return depth(each) > least; });
    return random.oneOf(outline);
}

Pair onOppositeSides(const Outline& outline, const Maze& maze, Random& random)
{
    const Direction side =
        4 * maze.extent().width > 5 * maze.extent().height ? Direction::Left : Direction::Up;
    const Entrance in = outermostOn(side, outline, maze, random);
    return {in, outermostOn(opposite(side), outline, maze, random)};
}

Pair inCorners(const Outline& outline, const Maze& maze)
{
    const auto nearest = [&](Point corner, Direction side) {
        return std::ranges::min(outline, {}, [&](Entrance each) {
            const Point away = maze.centreOf(each.cell) - corner;
            return std::pair(std::lround(100 * (std::abs(away.x) + std::abs(away.y))), each.side != side);
        });
    };
    return {nearest({0, 1.0 * maze.extent().height}, Direction::Up),
            nearest({1.0 * maze.extent().width, 0}, Direction::Down)};
}

/// `leastGap` is the distance that the doors must have in a straight line.
Pair farthestApart(const Outline& outline, const Maze& maze, double leastGap)
{
    Pair best{outline.front(), outline.back()};
    int most = -1;
    const auto searchFrom = [&](Entrance from) {
        const Flood flood = Flood::of(maze, from.cell).value();
        for (const Entrance to : outline) {
            if (to != from && flood.distance(to.cell) > most
                && distanceBetween(maze.centreOf(from.cell), maze.centreOf(to.cell)) >= leastGap) {
                most = *flood.distance(to.cell);
                best = {from, to};
            }
        }
    };

    // Two searches find the farthest pair where there are no loops. With loops, all are tried if that is
    // quick.
    searchFrom(outline.front());
    searchFrom(best.back());
    if (EdgeIndex(maze).count() >= maze.freeCount() && outline.size() * maze.size().area() <= 10'000'000)
        std::ranges::for_each(outline, searchFrom);
    const auto placeOf = [&outline](Entrance each) { return std::ranges::find(outline, each); };
    return placeOf(best.front()) < placeOf(best.back()) ? best : Pair{best.back(), best.front()};
}

} // namespace

std::string_view entrancesName(Entrances entrances)
{
    constexpr std::array<std::string_view, allEntrances.size()> names{"none",  "opposite", "corners",
                                                                      "apart", "centre",   "farthest"};
    return names[static_cast<std::size_t>(entrances)];
}

Message describe(Entrances entrances)
{
    const std::array titles{
        Message::tr("none"),      Message::tr("on opposite sides"),          Message::tr("in the corners"),
        Message::tr("far apart"), Message::tr("from the top to the centre"), Message::tr("farthest apart")};
    return titles[static_cast<std::size_t>(entrances)];
}

void placeEntrances(Maze& maze, Entrances entrances, Random& random)
{
    if (entrances == Entrances::None || maze.freeCount() == 0)
        return;
    const Outline outline = outlineOf(maze);
    if (entrances == Entrances::Opposite) {
        setEntrances(maze, onOppositeSides(outline, maze, random));
    } else if (entrances == Entrances::Farthest) {
        setEntrances(maze, farthestApart(outline, maze, 0));
    } else if (entrances == Entrances::Apart) {
        const auto [one, other] = inCorners(outline, maze);
        setEntrances(maze,
                     farthestApart(outline, maze,
                                   distanceBetween(maze.centreOf(one.cell), maze.centreOf(other.cell)) / 2));
    } else if (entrances == Entrances::Corners) {
        setEntrances(maze, inCorners(outline, maze));
    } else {
        const Entrance in = outermostOn(Direction::Up, outline, maze, random);
        setEntrances(maze, {in, in});
        maze.marks().goals = {*centralCellOf(maze)};
    }
}

} // namespace gridwright
