#pragma once

#include "core/board.h"
#include "core/grid/progress.h"
#include "core/grid/random.h"
#include "core/text/difficulty.h"

namespace gridwright {

// A puzzle is a maze with a route, or a sudoku with exactly one solution.

/// Says why a maze or a sudoku is no puzzle. A rook board passes, and has no grade.
Result<std::optional<Difficulty>> gradeOfPuzzle(const Board& board);

/// Names the boards that are no puzzles, with the fault of the first.
Status checkPuzzles(Entries entries, const Progress& progress = {});

/// Another board of the same size, shape, entrances and grade.
Result<Board> madeAgain(const Board& board, Random& random, const Progress& progress = {});

} // namespace gridwright
