#include "core/sudoku/techniques/techniques.h"

namespace gridwright {

std::optional<Deduction>
findLinkedPairs(const Candidates& candidates,
                const std::function<bool(const ConjugatePair&, const ConjugatePair&)>& areLinked,
                Message reason)
{
    for (const int digit : digitsIn(candidates.allDigits())) {
        const std::vector<ConjugatePair> pairs = conjugatePairsOf(candidates, digit);
        const auto at = [digit](Cell cell) { return CellDigits{cell, onlyDigit(digit)}; };
        for (const ConjugatePair& one : pairs) {
            for (const ConjugatePair& other : pairs) {
                if (one.from == other.from || one.to == other.from || one.from == other.to
                    || !areLinked(one, other))
                    continue;
                std::vector<CellDigits> removals = candidatesSeeing(candidates, digit, {one.to, other.to});
                std::erase_if(removals, [&](CellDigits each) {
                    return each.cell == one.from || each.cell == other.from;
                });
                if (removals.empty())
                    continue;
                return Deduction{.reason = std::move(reason)
                                               .arg(one.house.name())
                                               .arg(other.house.name())
                                               .arg(digitName(digit))
                                               .arg(cellList({at(one.from), at(other.from)}))
                                               .arg(sudokuCellName(one.to))
                                               .arg(sudokuCellName(other.to)),
                                 .houses = {one.house, other.house},
                                 .evidence = {at(one.to), at(other.to)},
                                 .removals = removals,
                                 .counterparts = {at(one.from), at(other.from)},
                                 .links = {{at(one.to), at(one.from)},
                                           {at(one.from), at(other.from), false},
                                           {at(other.from), at(other.to)}}};
            }
        }
    }
    return std::nullopt;
}

} // namespace gridwright
