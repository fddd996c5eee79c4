#include "core/sudoku/conflicts.h"

#include <set>

namespace gridwright {
namespace {

Digits repeatedDigits(const Sudoku& sudoku, House house, const Observer& observer)
{
    const int number = sudoku.side() * static_cast<int>(house.type) + house.index;
    tell(observer, {Event::Type::Enter, {}, {}, number});
    Digits seen = 0;
    Digits repeated = 0;
    for (const Cell cell : house.cells) {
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

Conflict conflictOver(int digit, const Sudoku& sudoku, House house)
{
    Conflict conflict{house, digit, {}};
    for (const Cell cell : house.cells) {
        if (sudoku.digit(cell) == digit)
            conflict.cells.push_back(cell);
    }
    return conflict;
}

} // namespace

std::vector<Conflict> findConflicts(const Sudoku& sudoku, const Observer& observer)
{
    std::vector<Conflict> conflicts;
    for (const House house : sudoku.houses().all) {
        for (const int digit : digitsIn(repeatedDigits(sudoku, house, observer)))
            conflicts.push_back(conflictOver(digit, sudoku, house));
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
