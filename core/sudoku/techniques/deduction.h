#pragma once

#include "core/sudoku/candidates.h"

#include <optional>
#include <span>

namespace gridwright {

struct CellDigits {
    Cell cell;
    Digits digits = 0;

    friend bool operator==(CellDigits, CellDigits) = default;
};

/// Of two candidates with a strong link, at least one is true. Of two with a weak link, at most one is.
struct CandidateLink {
    CellDigits from;
    CellDigits to;
    bool isStrong = true;
};

/// One step of reasoning: what to look at, and what follows.
struct Deduction {
    Message reason;
    std::vector<House> houses{};
    /// The candidates, or the digits on the grid, that the reason rests on. They are drawn in circles.
    std::vector<CellDigits> evidence{};
    std::vector<CellDigits> removals{};
    std::optional<CellDigits> placement{};
    /// Candidates that play the opposite part to the evidence. They are drawn in squares.
    std::vector<CellDigits> counterparts{};
    std::vector<CandidateLink> links{};
    /// The name in JSON.
    std::string_view technique{};
    /// The candidates that the step starts from. They are shown with it if it rules any out.
    std::optional<Candidates> candidates{};
};

/// The candidates among `digits` in those cells of a house for which `wanted` is true.
std::vector<CellDigits> candidatesIn(const Candidates& candidates, House house, Digits digits,
                                     const std::function<bool(Cell)>& wanted = {});
/// The candidates of a digit that share a house with each of these cells.
std::vector<CellDigits> candidatesSeeing(const Candidates& candidates, int digit,
                                         const std::vector<Cell>& cells);
std::vector<Cell> cellsWithCandidates(const Candidates& candidates, int count);

/// The only two places of a digit in a house.
struct ConjugatePair {
    House house;
    Cell from;
    Cell to;
};

/// Each pair comes in both orders.
std::vector<ConjugatePair> conjugatePairsOf(const Candidates& candidates, int digit);

/// Formats cells as `r1c2, r1c5`.
std::string cellList(const std::vector<CellDigits>& cells);
/// Formats digits as `3, 7`.
std::string digitList(Digits digits);

/// N rows of a matrix of bits whose set bits all lie in the same N columns.
struct LockedSet {
    Digits rows = 0;
    Digits columns = 0;
};

using BitMatrix = std::array<Digits, largestSudokuSide>;

/// Finds a locked set of `size` rows that shares a column with another row, so that it rules something out.
/// Naked sets, hidden sets and fish all use this search, each on a different matrix.
std::optional<LockedSet> findLockedSet(const BitMatrix& matrix, int size);
/// A bit for each of a house's cells, in reading order, that has this digit as a candidate.
Digits placesOf(const Candidates& candidates, House house, int digit);

} // namespace gridwright
