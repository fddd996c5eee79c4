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

/// The candidates among `digits` that a unit's cells have, if they are `wanted`.
std::vector<CellDigits> candidatesIn(const Candidates& candidates, Unit unit, Digits digits,
                                     const std::function<bool(Cell)>& wanted);
/// `r1c2, r1c5`.
std::string cellList(const std::vector<CellDigits>& cells);
/// `3, 7`.
std::string digitList(Digits digits);

/// Some rows of a 9×9 matrix of bits that have only as many columns between them.
struct LockedSet {
    Digits rows = 0;
    Digits columns = 0;
};

/// Finds one of `size` rows that takes something from another row. Pairs, triples and the X-wing are all
/// this.
std::optional<LockedSet> findLockedSet(const std::array<Digits, 9>& matrix, int size);
/// A bit for each of a unit's cells, in reading order, that has a candidate.
Digits placesOf(const Candidates& candidates, Unit unit, int digit);

} // namespace gridwright
