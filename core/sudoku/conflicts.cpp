#include "core/sudoku/conflicts.h"

#include <set>

namespace gridwright {
namespace {

Digits repeatedDigits(const Sudoku& sudoku, Unit unit, const Observer& observer)
{
    const int number = Sudoku::side * static_cast<int>(unit.type) + unit.index;
    tell(observer, {Event::Type::Enter, {}, {}, number});
    Digits seen = 0;
    Digits repeated = 0;
    for (const Cell cell : unit.cells()) {
        if (const int digit = sudoku.digit(cell)) {
            tell(observer, {(seen & onlyDigit(digit)) != 0 ? Event::Type::Reject : Event::Type::Accept, cell,
                            cell, number});
            repeated |= static_cast<Digits>(seen & onlyDigit(digit));
            seen |= onlyDigit(digit);
        }
    }
    tell(observer, {Event::Type::Leave, {}, {}, number});
    return repeated;
}

Conflict conflictOver(int digit, const Sudoku& sudoku, Unit unit)
{
    Conflict conflict{unit, digit, {}};
    for (const Cell cell : unit.cells()) {
        if (sudoku.digit(cell) == digit)
            conflict.cells.push_back(cell);
    }
    return conflict;
}

} // namespace

std::vector<Conflict> findConflicts(const Sudoku& sudoku, const Observer& observer)
{
    std::vector<Conflict> conflicts;
    for (const Unit unit : allUnits) {
        for (const int digit : digitsIn(repeatedDigits(sudoku, unit, observer)))
            conflicts.push_back(conflictOver(digit, sudoku, unit));
    }
    return conflicts;
}

std::vector<Cell> conflictingCells(const std::vector<Conflict>& conflicts)
{
    std::set<Cell> cells;
    for (const Conflict& conflict : conflicts)
        cells.insert(conflict.cells.begin(), conflict.cells.end());
    return {cells.begin(), cells.end()};
}

} // namespace gridwright
