#include "core/robot/exam/unknown.h"

#include "core/maze/ends.h"
#include "core/robot/exam/stairs.h"

#include <algorithm>
#include <bit>

namespace gridwright {

namespace {

using UnknownKind = Unknown::Kind;

/// A stair has fixed sizes along both axes.
bool isInStairs(int half, Axis axis, const std::vector<Stairs>& stairs)
{
    return std::ranges::any_of(stairs, [=](const Stairs& each) {
        return along(each.extent.first, axis) <= half && half <= along(each.extent.last, axis);
    });
}

UnknownKind kindOfBand(const Slices& slices, int first, int last)
{
    const auto sliceAt = [&slices](int half) {
        return half >= 0 && half < std::ssize(slices) ? slices[static_cast<std::size_t>(half)]
                                                      : std::set<int>();
    };
    const std::set<int> own = sliceAt(first);
    const std::set<int> after = sliceAt(last + 2);
    if (std::ranges::any_of(sliceAt(first - 2),
                            [&](int line) { return after.contains(line) && !own.contains(line); }))
        return UnknownKind::Gap;
    return own.empty() ? UnknownKind::Distance : UnknownKind::Wall;
}

/// The stretch from the walls to a start that stands out in the endless field.
std::optional<Unknown> distanceToStart(Axis axis, int start, int lowestWall, int highestWall)
{
    const int first = start < lowestWall ? start : (highestWall + 1) | 1;
    const int last = start < lowestWall ? (lowestWall - 2) | 1 : start;
    if (last <= first || (lowestWall <= start && start <= highestWall))
        return std::nullopt;
    return Unknown{UnknownKind::Distance, axis, first, last, (last - first) / 2 + 1, {}, start == last};
}

std::vector<Unknown> bandsAlong(Axis axis, const Maze& drawing, bool isEndless,
                                const std::vector<Cell>& walls, const std::vector<Stairs>& stairs)
{
    const Slices slices = slicesOf(walls, drawing.size(), axis);
    const int start = 2 * along(startOf(drawing), axis) + 1;
    int lowest = 0;
    int highest = static_cast<int>(slices.size()) - 1;
    std::vector<Unknown> bands;
    if (isEndless) {
        const auto [low, high] =
            std::ranges::minmax(walls, {}, [axis](Cell wall) { return along(wall, axis); });
        std::tie(lowest, highest) = std::pair(along(low, axis), along(high, axis));
        if (const std::optional<Unknown> distance = distanceToStart(axis, start, lowest, highest))
            bands.push_back(*distance);
    }

    const auto continuesBand = [&](int half) {
        const auto at = static_cast<std::size_t>(half);
        return half <= highest && !isInStairs(half, axis, stairs) && slices[at - 1].empty()
               && slices[at] == slices[at - 2];
    };
    for (int first = lowest | 1, last = first; first <= highest; first = last += 2) {
        if (isInStairs(first, axis, stairs))
            continue;
        while (continuesBand(last + 2))
            last += 2;
        bands.push_back({kindOfBand(slices, first, last),
                         axis,
                         first,
                         last,
                         (last - first) / 2 + 1,
                         {},
                         start == last && first < last});
        if (first < start && start < last)
            bands.push_back({UnknownKind::Place, axis, first, last, (start - first) / 2 + 1});
    }
    return bands;
}

} // namespace

std::string Unknown::key() const
{
    const std::string name = kind == Kind::Steps ? "steps" : "place";
    return (isLength() ? "length" : name) + (axis == Axis::X ? " x " : " y ") + std::to_string(first) + ' '
           + std::to_string(last);
}

Message nameOfUnknown(Unknown::Kind kind, std::string_view letter)
{
    std::array names{Message::tr("the length of wall %1"), Message::tr("the width of gap %1"),
                     Message::tr("the distance %1"), Message::tr("the start's place %1"),
                     Message::tr("the number of steps %1")};
    return std::move(names[static_cast<std::size_t>(kind)]).arg(letter);
}

std::vector<Cell> innerWallsOf(const Maze& drawing)
{
    std::vector<Cell> walls;
    for (const Line line : bothLines) {
        // A stretched field is large and nearly empty, so it is read by words.
        for (int y = line == Line::Right ? 1 : 0; y < drawing.size().height; ++y) {
            for (int start = 0; start < drawing.size().width; start += BitPlane::wordBits) {
                for (BitPlane::Word bits = drawing.plane(line).wordAt({start, y}); bits != 0;
                     bits &= bits - 1) {
                    const int x = start + std::countr_zero(bits);
                    if (x < drawing.size().width && (x > 0 || line == Line::Right))
                        walls.push_back(line == Line::Up ? Cell{2 * x, 2 * y + 1} : Cell{2 * x + 1, 2 * y});
                }
            }
        }
    }
    return walls;
}

std::vector<Unknown> proposeUnknowns(const Maze& drawing, bool isEndless,
                                     const std::set<std::string>& notStairs)
{
    const std::vector<Cell> walls = innerWallsOf(drawing);
    if (isEndless && walls.empty())
        return {};

    const std::vector<Stairs> stairs = findStairs(walls, drawing.size(), notStairs);
    std::vector<Unknown> unknowns;
    for (const Axis axis : {Axis::X, Axis::Y})
        std::ranges::copy(bandsAlong(axis, drawing, isEndless, walls, stairs), std::back_inserter(unknowns));
    std::ranges::transform(stairs, std::back_inserter(unknowns), &Stairs::count);
    std::ranges::stable_sort(unknowns, {},
                             [](const Unknown& each) { return std::pair(each.axis, each.first); });
    return unknowns;
}

} // namespace gridwright
