#pragma once

#include "core/board.h"
#include "core/maze/analysis.h"
#include "core/rook/analysis.h"
#include "core/sudoku/analysis.h"

namespace gridwright {

/// The facts about a board beyond its answer. It is a struct so that it can be forward-declared.
struct Analysis {
    std::variant<MazeAnalysis, RookAnalysis, SudokuAnalysis> facts;
};

Result<Analysis> analyzeBoard(const Board& board, const Progress& progress = {});

/// An analysis in words: a verdict, and a line of details that may be empty.
struct Summary {
    Message verdict;
    Message details{};
    /// Whether the verdict is as grave as a wrong answer, and is shown so.
    bool isTrouble = false;
};

Summary summarize(const Analysis& analysis);

} // namespace gridwright
