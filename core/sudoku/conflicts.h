#pragma once

#include "core/grid/observer.h"
#include "core/sudoku/grid.h"

#include <vector>

namespace gridwright {

/// A digit that stands more than once in a house.
struct Conflict {
    House house;
    int digit = 0;
    std::vector<Cell> cells;
};

/// Finds the conflicts in rows, then columns, then boxes. The observer gets Enter and Leave for each house,
/// and between them Accept for a new digit and Reject for a repeated one. `value` is the index in
/// `Houses::all`.
std::vector<Conflict> findConflicts(const Sudoku& sudoku, const Observer& observer = {});
/// The cells of all the conflicts, each listed once, in reading order.
std::vector<Cell> conflictingCells(const std::vector<Conflict>& conflicts);

} // namespace gridwright
