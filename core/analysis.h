#pragma once

#include "core/board.h"
#include "core/maze/analysis.h"
#include "core/rook/analysis.h"
#include "core/sudoku/analysis.h"
#include "core/text/output.h"

namespace gridwright {

/// The facts beyond a board's answer. A struct, so that it can be declared without these headers.
struct Analysis {
    std::variant<MazeAnalysis, RookAnalysis, SudokuAnalysis> facts;
};

Result<Analysis> analyzeBoard(const Board& board, const Progress& progress = {});

/// For people: a verdict, and a line of details that may be empty.
struct Summary {
    Message verdict;
    Message details{};
};

Summary summarize(const Analysis& analysis);
/// One object, without a line end.
void writeJson(const Analysis& analysis, Output& out);

} // namespace gridwright
