#include "core/robot/exam/stairs.h"

#include <algorithm>

namespace gridwright {

namespace {

constexpr int largestStep = 8;

bool isShiftedCopy(const std::set<int>& slice, const std::set<int>& next, int shift)
{
    return std::ranges::equal(slice, next, [shift](int one, int other) { return one + shift == other; });
}

Stairs stairsAt(const Slices& slices, Axis axis, int first, int last, int width, int rise)
{
    // An empty line at either end only happens to fit.
    while (slices[static_cast<std::size_t>(first)].empty())
        ++first;
    while (slices[static_cast<std::size_t>(last)].empty())
        --last;

    Stairs stairs{{Unknown::Kind::Steps, axis, first, last, (last - first + 1) / (2 * width),
                   cellOn(axis, width, rise)},
                  {}};
    for (int half = first; half <= last; ++half) {
        for (const int side : slices[static_cast<std::size_t>(half)]) {
            const CellRange own{cellOn(axis, half, side), cellOn(axis, half, side)};
            stairs.extent = stairs.walls++ == 0 ? own : stairs.extent | own;
        }
    }
    return stairs;
}

void addStairsOfStep(const Slices& slices, Axis axis, int width, int rise, std::vector<Stairs>& found)
{
    const int period = 2 * width;
    const auto repeatsFrom = [&](int half) {
        const auto at = static_cast<std::size_t>(half);
        // A stair has a wall in each of its columns.
        return half + period < std::ssize(slices) && (half % 2 == 0 || !slices[at].empty())
               && isShiftedCopy(slices[at], slices[at + static_cast<std::size_t>(period)], 2 * rise);
    };
    for (int first = 0; first < std::ssize(slices); ++first) {
        int end = first;
        while (repeatsFrom(end))
            ++end;
        if (end - first >= period) {
            if (const Stairs stairs = stairsAt(slices, axis, first, end - 1 + period, width, rise);
                stairs.count.drawn >= 2)
                found.push_back(stairs);
        }
        first = end;
    }
}

/// Two flights may share the step that they meet at, but no more.
bool overlap(const Stairs& one, const Stairs& other)
{
    const int shared =
        std::min(one.count.last, other.count.last) - std::max(one.count.first, other.count.first) + 1;
    return shared > 2 * along(one.count.step, one.count.axis);
}

} // namespace

Slices slicesOf(const std::vector<Cell>& walls, Size size, Axis axis)
{
    Slices slices(static_cast<std::size_t>(2 * along({size.width, size.height}, axis) + 1));
    for (const Cell wall : walls)
        slices[static_cast<std::size_t>(along(wall, axis))].insert(across(wall, axis));
    return slices;
}

std::vector<Stairs> findStairs(const std::vector<Cell>& walls, Size size,
                               const std::set<std::string>& notStairs)
{
    std::vector<Stairs> best;
    std::size_t mostWalls = 0;
    // A lone flight repeats along both axes, and two that meet do so along one.
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const Slices slices = slicesOf(walls, size, axis);
        std::vector<Stairs> candidates;
        for (int width = 1; width <= largestStep; ++width) {
            for (int rise = 1; rise <= largestStep; ++rise) {
                addStairsOfStep(slices, axis, width, rise, candidates);
                addStairsOfStep(slices, axis, width, -rise, candidates);
            }
        }

        std::vector<Stairs> taken;
        std::size_t explained = 0;
        for (const Stairs& each : candidates) {
            if (notStairs.contains(each.count.key())
                || std::ranges::any_of(taken, std::bind_front(overlap, each)))
                continue;
            taken.push_back(each);
            explained += each.walls;
        }
        if (explained > mostWalls)
            std::tie(best, mostWalls) = std::pair(taken, explained);
    }
    return best;
}

std::vector<Unknown> partedAtStart(const std::vector<Unknown>& unknowns, Cell start)
{
    std::vector<Unknown> parted;
    for (const Unknown& each : unknowns) {
        const int half = 2 * along(start, each.axis) + 1;
        const int period = 2 * along(each.step, each.axis);
        if (each.kind != Unknown::Kind::Steps || std::min(half - each.first, each.last - half) < period) {
            parted.push_back(each);
            continue;
        }
        for (const auto& [first, last] : {std::pair(each.first, half - 1), std::pair(half + 1, each.last)})
            parted.push_back({each.kind, each.axis, first, last, (last - first + 1) / period, each.step});
    }
    return parted;
}

} // namespace gridwright
