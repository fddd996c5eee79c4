#include "core/sudoku/techniques/techniques.h"

#include <ranges>

namespace gridwright {
namespace {

/// The cells that hold this digit and so rule it out of some empty cell of the house.
std::vector<CellDigits> blockers(const Sudoku& grid, House house, int digit)
{
    std::vector<CellDigits> found;
    for (const Cell cell : grid.cells()) {
        if (grid.digit(cell) != digit)
            continue;
        bool blocks = false;
        for (const Cell other : house.cells)
            blocks = blocks || (grid.digit(other) == 0 && grid.houses().arePeers(cell, other));
        if (blocks)
            found.push_back({cell, onlyDigit(digit)});
    }
    return found;
}

} // namespace

Digits digitsWithOnePlace(const Candidates& candidates, House house)
{
    Digits once = 0;
    Digits twice = 0;
    for (const Cell cell : house.cells) {
        twice |= static_cast<Digits>(once & candidates.at(cell));
        once |= candidates.at(cell);
    }
    return without(once, twice);
}

std::optional<Deduction> findHiddenSingle(const Candidates& candidates)
{
    // Boxes are searched first, because people spot a hidden single most easily there.
    for (const House house : std::views::reverse(candidates.houses().all)) {
        const Digits singles = digitsWithOnePlace(candidates, house);
        if (singles == 0)
            continue;
        const int digit = lowestDigit(singles);
        const CellDigits place = candidatesIn(candidates, house, onlyDigit(digit)).front();
        return Deduction{.reason = Message::tr("Hidden single: %1 has only one place for %2, which is %3.")
                                       .arg(house.name())
                                       .arg(digitName(digit))
                                       .arg(sudokuCellName(place.cell)),
                         .houses = {house},
                         .evidence = blockers(candidates.grid(), house, digit),
                         .placement = place};
    }
    return std::nullopt;
}

std::optional<Deduction> findNakedSingle(const Candidates& candidates)
{
    for (const Cell cell : candidates.cells()) {
        if (!std::has_single_bit(candidates.at(cell)))
            continue;
        const std::array houses = candidates.houses().around(cell);
        return Deduction{.reason = Message::tr("Naked single: every digit but %1 is ruled out in %2.")
                                       .arg(digitList(candidates.at(cell)))
                                       .arg(sudokuCellName(cell)),
                         .houses = {houses.begin(), houses.end()},
                         .placement = CellDigits{cell, candidates.at(cell)}};
    }
    return std::nullopt;
}

} // namespace gridwright
