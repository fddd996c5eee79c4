#include "core/sudoku/techniques/techniques.h"

#include <map>

namespace gridwright {

namespace {

/// Gives the candidates that strong links join to a cell two colours in turn, which are the evidence and its
/// counterparts.
Deduction colouredFrom(Cell first, const std::vector<ConjugatePair>& pairs, Digits digit)
{
    Deduction cluster{.reason = {}, .evidence = {{first, digit}}};
    std::map<Cell, bool> isEvidence{{first, true}};
    for (std::vector<Cell> waiting{first}; !waiting.empty();) {
        const Cell cell = waiting.back();
        waiting.pop_back();
        for (const ConjugatePair& pair : pairs) {
            if (pair.from != cell || !isEvidence.emplace(pair.to, !isEvidence[cell]).second)
                continue;
            waiting.push_back(pair.to);
            (isEvidence[pair.to] ? cluster.evidence : cluster.counterparts).push_back({pair.to, digit});
            cluster.links.push_back({{cell, digit}, {pair.to, digit}});
        }
    }
    return cluster;
}

std::optional<Deduction> concludeFromColours(Deduction cluster, const Candidates& candidates, int digit)
{
    const auto sees = [&houses = candidates.houses()](Cell cell, const std::vector<CellDigits>& colour) {
        return std::ranges::any_of(colour,
                                   [&](CellDigits other) { return houses.arePeers(cell, other.cell); });
    };
    for (const CellDigits square : cluster.counterparts) {
        if (sees(square.cell, cluster.counterparts)) {
            cluster.reason =
                Message::tr(
                    "Colouring: along the lines, %1 stands either in all the circles or in all the squares. %2 sees another square, so it is the circles.")
                    .arg(digitName(digit))
                    .arg(sudokuCellName(square.cell));
            cluster.removals = cluster.counterparts;
            return cluster;
        }
    }
    for (const Cell cell : candidates.cells()) {
        const CellDigits candidate{cell, onlyDigit(digit)};
        const bool isColoured = std::ranges::count(cluster.evidence, candidate)
                                    + std::ranges::count(cluster.counterparts, candidate)
                                > 0;
        if (candidates.has(cell, digit) && !isColoured && sees(cell, cluster.evidence)
            && sees(cell, cluster.counterparts))
            cluster.removals.push_back(candidate);
    }
    if (cluster.removals.empty())
        return std::nullopt;
    cluster.reason =
        Message::tr(
            "Colouring: along the lines, %1 stands either in all the circles or in all the squares. So no cell that sees one of each can have it.")
            .arg(digitName(digit));
    return cluster;
}

} // namespace

std::optional<Deduction> findColouring(const Candidates& candidates)
{
    for (const int digit : digitsIn(candidates.allDigits())) {
        const std::vector<ConjugatePair> pairs = conjugatePairsOf(candidates, digit);
        // Each cluster is coloured from each of its cells, so either colour comes to be the squares.
        for (const ConjugatePair& pair : pairs) {
            if (std::optional<Deduction> found =
                    concludeFromColours(colouredFrom(pair.from, pairs, onlyDigit(digit)), candidates, digit))
                return found;
        }
    }
    return std::nullopt;
}

} // namespace gridwright
