#pragma once

#include "core/sudoku/techniques/techniques.h"
#include "core/text/diagnostic.h"

namespace gridwright {

struct SudokuAnalysis {
    /// Holds no solution, the only solution, or two solutions if there are several.
    std::vector<Sudoku> solutions;
    /// Says why `solutions` is empty, if the search gave up.
    std::optional<Message> whyUndecided;
    /// Set if the solution is unique. If the givens alone have one solution, they are what is graded, so that
    /// the difficulty does not change while the user solves the puzzle.
    std::optional<Difficulty> difficulty;
    /// Set if the givens alone have one solution, even while an entry is wrong.
    std::optional<Difficulty> difficultyOfGivens;
    bool hasConflicts = false;
    int emptyCells = 0;

    /// The cells in which the two solutions differ.
    std::vector<Cell> differences() const;
};

/// It fails only if it is cancelled.
Result<SudokuAnalysis> analyze(const Sudoku& sudoku, const Progress& progress = {});

} // namespace gridwright
