#include "core/sudoku/techniques/techniques.h"

#include <ranges>

namespace gridwright {
namespace {

/// The cells that hold this digit and so rule it out of some empty cell of the unit.
std::vector<CellDigits> blockers(const Sudoku& grid, Unit unit, int digit)
{
    std::vector<CellDigits> found;
    for (const Cell cell : Sudoku::cells()) {
        if (grid.digit(cell) != digit)
            continue;
        bool blocks = false;
        for (const Cell other : unit.cells())
            blocks = blocks || (grid.digit(other) == 0 && arePeers(cell, other));
        if (blocks)
            found.push_back({cell, onlyDigit(digit)});
    }
    return found;
}

} // namespace

std::optional<Deduction> findHiddenSingle(const Candidates& candidates)
{
    // Boxes are searched first, because people spot a hidden single most easily there.
    for (const Unit unit : std::views::reverse(allUnits)) {
        Digits once = 0;
        Digits twice = 0;
        for (const Cell cell : unit.cells()) {
            twice |= static_cast<Digits>(once & candidates.at(cell));
            once |= candidates.at(cell);
        }
        if (once == twice)
            continue;
        const int digit = lowestDigit(without(once, twice));
        const CellDigits place =
            candidatesIn(candidates, unit, onlyDigit(digit), [](Cell) { return true; }).front();
        return Deduction{.reason = Message::tr("Hidden single: %1 has only one place for %2, which is %3.")
                                       .arg(unit.name())
                                       .arg(digit)
                                       .arg(sudokuCellName(place.cell)),
                         .units = {unit},
                         .evidence = blockers(candidates.grid(), unit, digit),
                         .placement = place};
    }
    return std::nullopt;
}

std::optional<Deduction> findNakedSingle(const Candidates& candidates)
{
    for (const Cell cell : Sudoku::cells()) {
        if (!std::has_single_bit(candidates.at(cell)))
            continue;
        const std::array units = unitsOf(cell);
        return Deduction{.reason = Message::tr("Naked single: every digit but %1 is ruled out in %2.")
                                       .arg(lowestDigit(candidates.at(cell)))
                                       .arg(sudokuCellName(cell)),
                         .units = {units.begin(), units.end()},
                         .placement = CellDigits{cell, candidates.at(cell)}};
    }
    return std::nullopt;
}

} // namespace gridwright
