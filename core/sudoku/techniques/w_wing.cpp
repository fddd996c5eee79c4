#include "core/sudoku/techniques/techniques.h"

namespace gridwright {

namespace {

std::optional<Deduction> wWingOn(const Candidates& candidates, const std::vector<Cell>& cells,
                                 const ConjugatePair& bridge, int digit)
{
    const Houses& houses = candidates.houses();
    for (const Cell one : cells) {
        if (!candidates.has(one, digit) || !houses.arePeers(one, bridge.from) || one == bridge.to)
            continue;
        for (const Cell other : cells) {
            if (other == one || other == bridge.from || candidates.at(other) != candidates.at(one)
                || !houses.arePeers(other, bridge.to))
                continue;
            const Digits linking = onlyDigit(digit);
            const Digits rest = without(candidates.at(one), linking);
            const std::vector<CellDigits> removals =
                candidatesSeeing(candidates, lowestDigit(rest), {one, other});
            if (removals.empty())
                continue;
            return Deduction{
                .reason =
                    Message::tr(
                        "W-wing: if %1 and %2 were both %3, %4 would have no place for it. So one of them is %5, and no cell that sees both can be.")
                        .arg(sudokuCellName(one))
                        .arg(sudokuCellName(other))
                        .arg(digitName(digit))
                        .arg(bridge.house.name())
                        .arg(digitList(rest)),
                .houses = {bridge.house},
                .evidence = {{one, rest}, {other, rest}},
                .removals = removals,
                .counterparts = {{one, linking},
                                 {bridge.from, linking},
                                 {bridge.to, linking},
                                 {other, linking}},
                .links = {{{one, linking}, {bridge.from, linking}, false},
                          {{bridge.from, linking}, {bridge.to, linking}},
                          {{bridge.to, linking}, {other, linking}, false}}};
        }
    }
    return std::nullopt;
}

} // namespace

/// Two cells have the same two candidates, and each sees one of the two places that a house has for one of
/// these.
std::optional<Deduction> findWWing(const Candidates& candidates)
{
    const std::vector<Cell> cells = cellsWithCandidates(candidates, 2);
    for (const int digit : digitsIn(candidates.allDigits())) {
        for (const ConjugatePair& bridge : conjugatePairsOf(candidates, digit)) {
            if (std::optional<Deduction> wing = wWingOn(candidates, cells, bridge, digit))
                return wing;
        }
    }
    return std::nullopt;
}

} // namespace gridwright
