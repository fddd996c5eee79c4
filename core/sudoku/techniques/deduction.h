#pragma once

#include "core/sudoku/candidates.h"

#include <optional>

namespace gridwright {

struct CellDigits {
    Cell cell;
    Digits digits = 0;

    friend bool operator==(CellDigits, CellDigits) = default;
};

/// One step of reasoning: what to look at, and what follows.
struct Deduction {
    Message reason;
    std::vector<Unit> units{};
    /// The candidates, or the digits on the grid, that the reason rests on.
    std::vector<CellDigits> evidence{};
    std::vector<CellDigits> removals{};
    std::optional<CellDigits> placement{};
};

/// The candidates among `digits` in those cells of a unit for which `wanted` is true.
std::vector<CellDigits> candidatesIn(const Candidates& candidates, Unit unit, Digits digits,
                                     const std::function<bool(Cell)>& wanted);
/// Formats cells as `r1c2, r1c5`.
std::string cellList(const std::vector<CellDigits>& cells);
/// Formats digits as `3, 7`.
std::string digitList(Digits digits);

/// N rows of a 9×9 matrix of bits whose set bits all lie in the same N columns.
struct LockedSet {
    Digits rows = 0;
    Digits columns = 0;
};

/// Finds a locked set of `size` rows that shares a column with another row, so that it rules something out.
/// Pairs, triples and the X-wing all use this search, each on a different matrix.
std::optional<LockedSet> findLockedSet(const std::array<Digits, 9>& matrix, int size);
/// A bit for each of a unit's cells, in reading order, that has this digit as a candidate.
Digits placesOf(const Candidates& candidates, Unit unit, int digit);

} // namespace gridwright
