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
            const std::vector<Cell> copies = stretch.copiesOf(peer);
            const auto painted = static_cast<std::size_t>(
                std::ranges::count_if(copies, [&paint](Cell copy) { return paint.contains(copy); }));
            if (isAllPainted && painted < copies.size())
                return false;
            explained += painted;
        }
    }
    return explained >= paint.size();
}

} // namespace gridwright
