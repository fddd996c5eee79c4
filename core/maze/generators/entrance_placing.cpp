#include "core/maze/generators/entrance_placing.h"

#include "core/maze/entrances.h"
#include "core/maze/flood.h"
#include "core/maze/graph.h"

#include <algorithm>

namespace gridwright {
namespace {

using Outline = std::vector<Entrance>;
using Pair = std::array<Entrance, 2>;

/// Takes one of the places at which the shape reaches farthest to this side.
Entrance outermostOn(Direction side, Outline outline, Size size, Random& random)
{
    std::erase_if(outline, [side](Entrance each) { return each.side != side; });
    const auto depth = [size](Entrance each) { return depthOf(each, size); };
    const int least = depth(std::ranges::min(outline, {}, depth));
    std::erase_if(outline, [&](Entrance each) { return depth(each) > least; });
    return random.oneOf(outline);
}

Pair onOppositeSides(const Outline& outline, Size size, Random& random)
{
    const Direction side = 4 * size.width > 5 * size.height ? Direction::Left : Direction::Up;
    const Entrance in = outermostOn(side, outline, size, random);
    return {in, outermostOn(opposite(side), outline, size, random)};
}

Pair inCorners(const Outline& outline, Size size)
{
    const auto nearest = [&outline](Cell corner, Direction side) {
        return std::ranges::min(outline, {}, [=](Entrance each) {
            return std::pair(stepsApart(each.cell, corner), each.side != side);
        });
    };
    return {nearest({0, size.height - 1}, Direction::Up), nearest({size.width - 1, 0}, Direction::Down)};
}

Pair farthestApart(const Outline& outline, const Maze& maze)
{
    Pair best{outline.front(), outline.back()};
    int most = -1;
    const auto searchFrom = [&](Entrance from) {
        const Flood flood = Flood::of(maze, from.cell).value();
        for (const Entrance to : outline) {
            if (to != from && flood.distance(to.cell) > most) {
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
    constexpr std::array<std::string_view, allEntrances.size()> names{"none", "opposite", "corners",
                                                                      "farthest"};
    return names[static_cast<std::size_t>(entrances)];
}

Message describe(Entrances entrances)
{
    const std::array titles{Message::tr("none"), Message::tr("on opposite sides"),
                            Message::tr("in the corners"), Message::tr("farthest apart")};
    return titles[static_cast<std::size_t>(entrances)];
}

void placeEntrances(Maze& maze, Entrances entrances, Random& random)
{
    if (entrances == Entrances::None || maze.freeCount() == 0)
        return;
    const Outline outline = outlineOf(maze);
    Pair pair = inCorners(outline, maze.size());
    if (entrances == Entrances::Opposite)
        pair = onOppositeSides(outline, maze.size(), random);
    else if (entrances == Entrances::Farthest)
        pair = farthestApart(outline, maze);

    setEntrances(maze, pair);
}

} // namespace gridwright
