#pragma once

#include "core/sudoku/techniques/techniques.h"
#include "core/text/diagnostic.h"

namespace gridwright {

struct SudokuAnalysis {
    /// None, the only one, or two of several.
    std::vector<Sudoku> solutions;
    /// If the solution is unique. Of the givens, where they are a puzzle, so that it stays as one solves.
    std::optional<Difficulty> difficulty;
    bool hasConflicts = false;
    int emptyCells = 0;

    /// Where the two solutions differ.
    std::vector<Cell> differences() const;
};

/// Takes milliseconds at worst, so it reports no progress.
Result<SudokuAnalysis> analyze(const Sudoku& sudoku, const Progress& progress = {});

} // namespace gridwright
