#include "core/sudoku/techniques/deduction.h"

#include "core/text/characters.h"
namespace gridwright {

namespace {

/// Adds rows from number `first` on to a set until it has `size` of them.
std::optional<LockedSet> completeSet(const BitMatrix& matrix, int size, LockedSet set, int first)
{
    if (std::popcount(set.rows) == size) {
        Digits others = 0;
        for (const int row : digitsIn(static_cast<Digits>(~set.rows)))
            others |= matrix[static_cast<std::size_t>(row - 1)];
        return std::popcount(set.columns) == size && (others & set.columns) != 0 ? std::optional(set)
                                                                                 : std::nullopt;
    }
    for (int row = first; row <= largestSudokuSide; ++row) {
        const Digits own = matrix[static_cast<std::size_t>(row - 1)];
        const LockedSet larger{static_cast<Digits>(set.rows | onlyDigit(row)),
                               static_cast<Digits>(set.columns | own)};
        if (own == 0 || std::popcount(larger.columns) > size)
            continue;
        if (const std::optional<LockedSet> found = completeSet(matrix, size, larger, row + 1))
            return found;
    }
    return std::nullopt;
}

} // namespace

std::vector<CellDigits> candidatesIn(const Candidates& candidates, House house, Digits digits,
                                     const std::function<bool(Cell)>& wanted)
{
    std::vector<CellDigits> found;
    for (const Cell cell : house.cells) {
        if (const auto shared = static_cast<Digits>(candidates.at(cell) & digits);
            shared != 0 && (!wanted || wanted(cell)))
            found.push_back({cell, shared});
    }
    return found;
}

std::vector<CellDigits> candidatesSeeing(const Candidates& candidates, int digit,
                                         const std::vector<Cell>& cells)
{
    std::vector<CellDigits> found;
    for (const Cell cell : candidates.cells()) {
        if (candidates.has(cell, digit) && std::ranges::all_of(cells, [&](Cell other) {
                return candidates.houses().arePeers(cell, other);
            }))
            found.push_back({cell, onlyDigit(digit)});
    }
    return found;
}

std::vector<Cell> cellsWithCandidates(const Candidates& candidates, int count)
{
    std::vector<Cell> cells;
    for (const Cell cell : candidates.cells()) {
        if (std::popcount(candidates.at(cell)) == count)
            cells.push_back(cell);
    }
    return cells;
}

std::vector<ConjugatePair> conjugatePairsOf(const Candidates& candidates, int digit)
{
    std::vector<ConjugatePair> pairs;
    for (const House& house : candidates.houses().all) {
        if (const auto places = candidatesIn(candidates, house, onlyDigit(digit)); places.size() == 2)
            pairs.insert(pairs.end(),
                         {{house, places[0].cell, places[1].cell}, {house, places[1].cell, places[0].cell}});
    }
    return pairs;
}

std::string cellList(const std::vector<CellDigits>& cells)
{
    return commaList(cells, [](const CellDigits& item) { return sudokuCellName(item.cell); });
}

std::string digitList(Digits digits)
{
    return commaList(digitsIn(digits), digitName);
}

std::optional<LockedSet> findLockedSet(const BitMatrix& matrix, int size)
{
    return completeSet(matrix, size, {}, 1);
}

Digits placesOf(const Candidates& candidates, House house, int digit)
{
    unsigned places = 0;
    for (int place = 0; const Cell cell : house.cells)
        places |= (candidates.at(cell) >> (digit - 1) & 1U) << place++;
    return static_cast<Digits>(places);
}

} // namespace gridwright
