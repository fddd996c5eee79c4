#include "core/robot/exam/pattern.h"

#include <algorithm>

namespace gridwright {

namespace {

/// The cells that stand for the same thing as this one, in its bands or on the other steps of its stairs.
std::set<Cell> peersOf(Cell cell, const std::vector<Unknown>& changed)
{
    std::set<Cell> peers{cell};
    for (const Unknown& unknown : changed) {
        const auto isWithin = [&unknown](Cell each) {
            return unknown.covers(2 * along(each, unknown.axis) + 1);
        };
        if (!isWithin(cell))
            continue;
        const Cell step = unknown.kind == Unknown::Kind::Steps ? unknown.step : cellOn(unknown.axis, 1, 0);
        for (const Cell known : std::set(peers)) {
            for (const Cell way : {step, -step}) {
                for (Cell next = known + way; isWithin(next); next = next + way)
                    peers.insert(next);
            }
        }
    }
    return peers;
}

/// A cell may be painted for a wall that only some of its copies touch, as in the corner of two walls.
bool paintsCopies(const Maze& drawing, Cell cell, const Stretch& stretch, const std::set<Cell>& paint)
{
    const auto keepsWalls = [&](Cell copy) {
        return std::ranges::all_of(allDirections, [&](Direction side) {
            return !drawing.size().contains(neighbour(cell, side)) || !drawing.has(wallOf(cell, side))
                   || (stretch.field().size().contains(copy) && stretch.field().has(wallOf(copy, side)));
        });
    };
    std::vector<Cell> due = stretch.copiesOf(cell);
    if (std::ranges::any_of(due, keepsWalls))
        std::erase_if(due, std::not_fn(keepsWalls));
    return std::ranges::all_of(due, [&paint](Cell copy) { return paint.contains(copy); });
}

} // namespace

bool keepsPattern(const FieldFamily& family, const std::set<Cell>& drawnPaint, const std::vector<int>& values,
                  const Stretch& stretch, const std::set<Cell>& paint)
{
    std::vector<Unknown> changed;
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (values[index] != family.unknowns[index].drawn)
            changed.push_back(family.unknowns[index]);
    }

    std::set<Cell> seen;
    std::size_t explained = 0;
    for (const Cell cell : drawnPaint) {
        if (seen.contains(cell))
            continue;
        const std::set<Cell> peers = peersOf(cell, changed);
        const bool isAllPainted = std::ranges::includes(drawnPaint, peers);
        for (const Cell peer : peers) {
            seen.insert(peer);
            if (isAllPainted && !paintsCopies(family.drawing, peer, stretch, paint))
                return false;
            explained += static_cast<std::size_t>(std::ranges::count_if(
                stretch.copiesOf(peer), [&paint](Cell copy) { return paint.contains(copy); }));
        }
    }
    return explained >= paint.size();
}

} // namespace gridwright
