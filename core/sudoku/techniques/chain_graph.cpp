#include "core/sudoku/techniques/chain_graph.h"

#include <algorithm>
#include <bitset>
#include <map>
#include <utility>

namespace gridwright {

namespace {

using CellBits = std::bitset<std::size_t{largestSudokuSide} * largestSudokuSide>;

class ChainGraphBuilder {
public:
    explicit ChainGraphBuilder(const Candidates& candidates) : m_candidates(candidates) {}

    std::vector<ChainNode> build(bool withSets)
    {
        for (const Cell cell : m_candidates.cells()) {
            for (const int digit : digitsIn(m_candidates.at(cell)))
                nodeOf(digit, {cell});
        }
        for (const int digit : digitsIn(m_candidates.allDigits())) {
            for (const House& house : m_candidates.houses().all)
                linkPlaces(house, digit);
        }
        for (const House& house : m_candidates.houses().all)
            linkSets(house, withSets ? mostCellsOfSet : 1);
        addWeakLinks();
        return std::move(m_nodes);
    }

private:
    static constexpr std::size_t mostCellsOfSet = 5;

    std::size_t nodeOf(int digit, const std::vector<Cell>& cells)
    {
        const auto [known, isNew] = m_numbers.try_emplace({digit, cells}, m_nodes.size());
        if (isNew)
            m_nodes.push_back({digit, cells});
        return known->second;
    }

    void linkStrongly(std::size_t one, std::size_t other)
    {
        if (one == other || std::ranges::count(m_nodes[one].strong, other) > 0)
            return;
        m_nodes[one].strong.push_back(other);
        m_nodes[other].strong.push_back(one);
    }

    /// A group is one cell, or cells in which a box crosses a line.
    bool isGroup(const std::vector<Cell>& cells) const
    {
        const auto share = [&cells](auto houseOf) {
            return std::ranges::all_of(cells, [&](Cell cell) {
                return std::invoke(houseOf, cell) == std::invoke(houseOf, cells.front());
            });
        };
        return !cells.empty() && share([this](Cell cell) { return m_candidates.houses().boxOf(cell); })
               && (share(&Cell::x) || share(&Cell::y));
    }

    /// Links each two groups that hold all places of a digit in a house between them.
    void linkPlaces(const House& house, int digit)
    {
        const std::vector<CellDigits> places = candidatesIn(m_candidates, house, onlyDigit(digit));
        const auto split = [&](auto isOfFirst) {
            std::array<std::vector<Cell>, 2> groups;
            for (const CellDigits place : places)
                groups[isOfFirst(place.cell) ? 0 : 1].push_back(place.cell);
            if (isGroup(groups[0]) && isGroup(groups[1]))
                linkStrongly(nodeOf(digit, groups[0]), nodeOf(digit, groups[1]));
        };
        const Houses& houses = m_candidates.houses();
        for (const CellDigits place : places) {
            split([&](Cell cell) { return cell.x == place.cell.x; });
            split([&](Cell cell) { return cell.y == place.cell.y; });
            split([&](Cell cell) { return houses.boxOf(cell) == houses.boxOf(place.cell); });
        }
    }

    void linkSets(const House& house, std::size_t mostCells)
    {
        std::vector<std::pair<std::vector<Cell>, Digits>> sets{{}};
        for (const auto& [cell, own] : candidatesIn(m_candidates, house, m_candidates.allDigits())) {
            for (std::size_t earlier = sets.size(); earlier-- > 0;) {
                const auto digits = static_cast<Digits>(sets[earlier].second | own);
                if (sets[earlier].first.size() == mostCells
                    || std::cmp_greater(std::popcount(digits), mostCells + 1))
                    continue;
                std::vector<Cell> cells = sets[earlier].first;
                cells.push_back(cell);
                if (std::cmp_equal(std::popcount(digits), cells.size() + 1))
                    linkDigits(cells, digits);
                sets.emplace_back(std::move(cells), digits);
            }
        }
    }

    void linkDigits(const std::vector<Cell>& cells, Digits digits)
    {
        std::vector<std::size_t> earlier;
        for (const int digit : digitsIn(digits)) {
            std::vector<Cell> places = cells;
            std::erase_if(places, [&](Cell cell) { return !m_candidates.has(cell, digit); });
            const std::size_t node = nodeOf(digit, places);
            for (const std::size_t each : earlier)
                linkStrongly(each, node);
            earlier.push_back(node);
        }
    }

    CellBits bitsOf(const auto& cells) const
    {
        CellBits bits;
        for (const Cell cell : cells)
            bits.set(m_candidates.grid().size().indexOf(cell));
        return bits;
    }

    void addWeakLinks()
    {
        std::map<Cell, CellBits> peers;
        for (const House& house : m_candidates.houses().all) {
            const CellBits bits = bitsOf(house.cells);
            for (const Cell cell : house.cells)
                peers[cell] |= bits;
        }
        std::vector<CellBits> places;
        places.reserve(m_nodes.size());
        for (const ChainNode& node : m_nodes)
            places.push_back(bitsOf(node.cells));
        for (ChainNode& node : m_nodes) {
            CellBits unseen = bitsOf(node.cells);
            for (const Cell cell : node.cells)
                unseen |= ~peers[cell];
            for (std::size_t other = 0; other < m_nodes.size(); ++other) {
                const bool isRival = m_nodes[other].digit == node.digit
                                         ? (places[other] & unseen).none()
                                         : node.cells.size() == 1 && m_nodes[other].cells == node.cells;
                if (isRival)
                    node.weak.push_back(other);
            }
        }
    }

    const Candidates& m_candidates;
    std::vector<ChainNode> m_nodes;
    std::map<std::pair<int, std::vector<Cell>>, std::size_t> m_numbers;
};

} // namespace

std::vector<ChainNode> chainGraphOf(const Candidates& candidates, bool withSets)
{
    return ChainGraphBuilder(candidates).build(withSets);
}

} // namespace gridwright
