#pragma once

#include <algorithm>
#include <cstddef>
#include <deque>
#include <vector>

namespace gridwright {

/// The states that a run goes through, kept as its changes. Now and then a whole state is kept as well, so
/// that going to any step replays only a few changes. `Change` has `applyTo(State&)`, and `State` has
/// `weight()`, which is roughly the number of changes that take as long to apply as the state takes to copy.
template <class State, class Change>
class Timeline {
public:
    explicit Timeline(State first = {}) : m_last(first), m_snapshots{{0, std::move(first)}} {}

    void add(Change change)
    {
        change.applyTo(m_last);
        m_changes.push_back(std::move(change));
        if (m_changes.size() - m_snapshots.back().changes >= std::max(leastApart, m_last.weight()))
            m_snapshots.push_back({m_changes.size(), m_last});
    }

    /// Makes the state as it is now the next step.
    void endStep() { m_stepEnds.push_back(m_changes.size()); }

    std::size_t steps() const { return m_stepEnds.size(); }
    const std::deque<Change>& changes() const { return m_changes; }
    /// The number of changes that lead up to a step.
    std::size_t changesBefore(std::size_t step) const { return m_stepEnds[step]; }

    State stateAt(std::size_t step) const
    {
        const Snapshot& nearest =
            *(std::ranges::upper_bound(m_snapshots, changesBefore(step), {}, &Snapshot::changes) - 1);
        State state = nearest.state;
        for (std::size_t change = nearest.changes; change < changesBefore(step); ++change)
            m_changes[change].applyTo(state);
        return state;
    }

private:
    static constexpr std::size_t leastApart = 8192;

    struct Snapshot {
        std::size_t changes;
        State state;
    };

    State m_last;
    std::deque<Change> m_changes;
    std::deque<std::size_t> m_stepEnds;
    std::vector<Snapshot> m_snapshots;
};

} // namespace gridwright
