#pragma once

#include "core/sudoku/techniques/techniques.h"
#include "core/text/diagnostic.h"

namespace gridwright {

struct SudokuAnalysis {
    /// Holds no solution, the only solution, or two solutions if there are several.
    std::vector<Sudoku> solutions;
    /// Set if the solution is unique. If the givens alone have one solution, they are what is graded, so that
    /// the difficulty does not change while the user solves the puzzle.
    std::optional<Difficulty> difficulty;
    bool hasConflicts = false;
    int emptyCells = 0;

    /// The cells in which the two solutions differ.
    std::vector<Cell> differences() const;
};

/// Analyses a sudoku. This takes milliseconds at worst, so it reports no progress.
Result<SudokuAnalysis> analyze(const Sudoku& sudoku, const Progress& progress = {});

} // namespace gridwright
