#include "core/sudoku/techniques/techniques.h"

#include <algorithm>

namespace gridwright {

namespace {

/// Says that a digit stands in one of these cells. There are several only where a box crosses a row or a
/// column.
struct ChainNode {
    int digit;
    std::vector<Cell> cells;
    std::vector<std::size_t> strong{};
    /// It is sorted.
    std::vector<std::size_t> weak{};
};

/// Follows strong and weak links in turn. If the first node of such a chain is false, its last is true, so
/// whatever both rule out is false.
class ChainSearch {
public:
    explicit ChainSearch(const Candidates& candidates) : m_candidates(candidates)
    {
        for (const int digit : digitsIn(candidates.allDigits())) {
            const std::size_t first = m_nodes.size();
            addNodesOf(digit);
            for (const House& house : candidates.houses().all)
                linkWithin(house, first);
        }
        linkWithinCells();
        for (ChainNode& node : m_nodes) {
            std::ranges::sort(node.weak);
            node.weak.erase(std::ranges::unique(node.weak).begin(), node.weak.end());
        }
    }

    std::optional<Deduction> run()
    {
        for (std::size_t start = 0; start < m_nodes.size(); ++start)
            searchFrom(start);
        return m_best.empty() ? std::nullopt : std::optional(explain());
    }

private:
    /// A longer chain would help nobody.
    static constexpr std::size_t mostNodes = 24;

    void addNodesOf(int digit)
    {
        const Houses& houses = m_candidates.houses();
        for (const Cell cell : m_candidates.cells()) {
            if (m_candidates.has(cell, digit))
                m_nodes.push_back({digit, {cell}});
        }
        for (const House& line : houses.all) {
            std::vector<std::vector<Cell>> byBox(static_cast<std::size_t>(houses.side));
            for (const CellDigits place : candidatesIn(m_candidates, line, onlyDigit(digit)))
                byBox[static_cast<std::size_t>(houses.boxOf(place.cell))].push_back(place.cell);
            for (std::vector<Cell>& group : byBox) {
                if (line.type != House::Type::Box && group.size() > 1)
                    m_nodes.push_back({digit, std::move(group)});
            }
        }
    }

    void linkWithin(const House& house, std::size_t first)
    {
        std::vector<std::pair<std::size_t, Digits>> inside;
        Digits all = 0;
        for (std::size_t node = first; node < m_nodes.size(); ++node) {
            if (!house.cells.contains(m_nodes[node].cells.front())
                || !house.cells.contains(m_nodes[node].cells.back()))
                continue;
            Digits places = 0;
            for (const Cell cell : m_nodes[node].cells)
                places |= static_cast<Digits>(1U << house.cells.size().indexOf(cell - house.cells.first));
            inside.emplace_back(node, places);
            all |= places;
        }
        for (const auto& [one, its] : inside) {
            for (const auto& [other, theirs] : inside) {
                if ((its & theirs) == 0)
                    m_nodes[one].weak.push_back(other);
                if ((its | theirs) == all && its != all && theirs != all)
                    m_nodes[one].strong.push_back(other);
            }
        }
    }

    void linkWithinCells()
    {
        std::vector<std::vector<std::size_t>> byCell(m_candidates.grid().size().area());
        for (std::size_t node = 0; node < m_nodes.size(); ++node) {
            if (m_nodes[node].cells.size() == 1)
                byCell[m_candidates.grid().size().indexOf(m_nodes[node].cells.front())].push_back(node);
        }
        for (const std::vector<std::size_t>& nodes : byCell) {
            for (const std::size_t one : nodes) {
                std::ranges::remove_copy(nodes, std::back_inserter(m_nodes[one].weak), one);
                if (nodes.size() == 2)
                    std::ranges::remove_copy(nodes, std::back_inserter(m_nodes[one].strong), one);
            }
        }
    }

    std::vector<CellDigits> ruledOutBy(std::size_t one, std::size_t other) const
    {
        std::vector<std::size_t> both;
        std::ranges::set_intersection(m_nodes[one].weak, m_nodes[other].weak, std::back_inserter(both));
        std::vector<CellDigits> removals;
        for (const std::size_t node : both) {
            if (m_nodes[node].cells.size() == 1)
                removals.push_back(candidateOf(node));
        }
        return removals;
    }

    /// Goes breadth first, and only as far as could still beat the best chain.
    void searchFrom(std::size_t start)
    {
        struct Link {
            std::size_t node;
            std::size_t before;
            std::size_t length;
        };
        std::vector<Link> reached{{start, 0, 1}};
        std::array<std::vector<bool>, 2> isReached{std::vector<bool>(m_nodes.size()),
                                                   std::vector<bool>(m_nodes.size())};
        isReached[1][start] = true;
        for (std::size_t at = 0;
             at < reached.size() && reached[at].length < (m_best.empty() ? mostNodes + 1 : m_best.size());
             ++at) {
            const Link link = reached[at];
            const bool isTrue = link.length % 2 == 0;
            if (isTrue && !ruledOutBy(start, link.node).empty()) {
                m_best.resize(link.length);
                for (std::size_t back = at, place = link.length; place > 0; back = reached[back].before)
                    m_best[--place] = reached[back].node;
                return;
            }
            for (const std::size_t next : isTrue ? m_nodes[link.node].weak : m_nodes[link.node].strong) {
                if (!isReached[isTrue][next] && !m_nodes[next].strong.empty()) {
                    isReached[isTrue][next] = true;
                    reached.push_back({next, at, link.length + 1});
                }
            }
        }
    }

    CellDigits candidateOf(std::size_t node) const
    {
        return {m_nodes[node].cells.front(), onlyDigit(m_nodes[node].digit)};
    }

    std::vector<CellDigits> candidatesOf(std::size_t node) const
    {
        std::vector<CellDigits> all;
        all.reserve(m_nodes[node].cells.size());
        for (const Cell cell : m_nodes[node].cells)
            all.push_back({cell, onlyDigit(m_nodes[node].digit)});
        return all;
    }

    Deduction explain() const
    {
        Deduction chain{
            .reason =
                Message::tr(
                    "Chain: if %1 is not in %2, then along the lines each circle is true and each square false, so %3 is in %4. Either way, the struck candidates go.")
                    .arg(digitName(m_nodes[m_best.front()].digit))
                    .arg(cellList(candidatesOf(m_best.front())))
                    .arg(digitName(m_nodes[m_best.back()].digit))
                    .arg(cellList(candidatesOf(m_best.back()))),
            .removals = ruledOutBy(m_best.front(), m_best.back())};
        for (std::size_t place = 0; place < m_best.size(); ++place) {
            std::ranges::copy(candidatesOf(m_best[place]),
                              std::back_inserter(place % 2 == 1 ? chain.evidence : chain.counterparts));
            if (place > 0)
                chain.links.push_back(
                    {candidateOf(m_best[place - 1]), candidateOf(m_best[place]), place % 2 == 1});
        }
        return chain;
    }

    const Candidates& m_candidates;
    std::vector<ChainNode> m_nodes;
    std::vector<std::size_t> m_best;
};

} // namespace

std::optional<Deduction> findChain(const Candidates& candidates)
{
    return ChainSearch(candidates).run();
}

} // namespace gridwright
