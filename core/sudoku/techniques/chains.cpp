#include "core/sudoku/techniques/chain_graph.h"
#include "core/sudoku/techniques/techniques.h"

#include <algorithm>

namespace gridwright {

namespace {

/// Follows strong and weak links in turn. If the first node of such a chain is false, its last is true, so
/// whatever both rule out is false.
class ChainSearch {
public:
    ChainSearch(const Candidates& candidates, bool withSets)
        : m_nodes(chainGraphOf(candidates, withSets)), m_hasSets(withSets)
    {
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
        Message reason =
            m_hasSets
                ? Message::tr(
                      "Chain through sets: cells with one candidate too many keep all their other digits once one goes. So if %1 is not in %2, then along the lines %3 is in %4. Either way, the struck candidates go.")
                : Message::tr(
                      "Chain: if %1 is not in %2, then along the lines each circle is true and each square false, so %3 is in %4. Either way, the struck candidates go.");
        Deduction chain{.reason = std::move(reason)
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

    std::vector<ChainNode> m_nodes;
    bool m_hasSets;
    std::vector<std::size_t> m_best;
};

} // namespace

std::optional<Deduction> findChain(const Candidates& candidates)
{
    return ChainSearch(candidates, false).run();
}

std::optional<Deduction> findChainThroughSets(const Candidates& candidates)
{
    return ChainSearch(candidates, true).run();
}

} // namespace gridwright
