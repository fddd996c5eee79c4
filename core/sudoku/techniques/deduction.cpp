#include "core/sudoku/techniques/deduction.h"

#include "core/text/characters.h"
namespace gridwright {

std::vector<CellDigits> candidatesIn(const Candidates& candidates, Unit unit, Digits digits,
                                     const std::function<bool(Cell)>& wanted)
{
    std::vector<CellDigits> found;
    for (const Cell cell : unit.cells()) {
        if (const auto shared = static_cast<Digits>(candidates.at(cell) & digits);
            shared != 0 && wanted(cell))
            found.push_back({cell, shared});
    }
    return found;
}

std::string cellList(const std::vector<CellDigits>& cells)
{
    return commaList(cells, [](const CellDigits& item) { return sudokuCellName(item.cell); });
}

std::string digitList(Digits digits)
{
    return commaList(digitsIn(digits), [](int digit) { return std::to_string(digit); });
}

std::optional<LockedSet> findLockedSet(const std::array<Digits, 9>& matrix, int size)
{
    const auto columnsOf = [&matrix](Digits rows) {
        Digits columns = 0;
        for (const int row : digitsIn(rows))
            columns |= matrix[static_cast<std::size_t>(row - 1)];
        return columns;
    };
    Digits used = 0;
    for (const int row : digitsIn(allDigits)) {
        if (columnsOf(onlyDigit(row)) != 0)
            used |= onlyDigit(row);
    }
    for (Digits rows = used; rows != 0; rows = static_cast<Digits>((rows - 1) & used)) {
        if (std::popcount(rows) == size && std::popcount(columnsOf(rows)) == size
            && (columnsOf(rows) & columnsOf(without(used, rows))) != 0)
            return LockedSet{rows, columnsOf(rows)};
    }
    return std::nullopt;
}

Digits placesOf(const Candidates& candidates, Unit unit, int digit)
{
    unsigned places = 0;
    for (int place = 0; const Cell cell : unit.cells())
        places |= (candidates.at(cell) >> (digit - 1) & 1U) << place++;
    return static_cast<Digits>(places);
}

} // namespace gridwright
