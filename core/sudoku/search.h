#pragma once

#include "core/sudoku/grid.h"
#include "core/text/diagnostic.h"

namespace gridwright {

/// About two seconds of search in the largest grid.
inline constexpr int mostGuesses = 400'000;

/// Does what `solve` does, for a grid of any size. A grid other than 9×9 may need more guesses than are
/// allowed, and then the failure says that the search gave up.
Result<std::vector<Sudoku>> solutionsOf(const Sudoku& sudoku, const Progress& progress = {},
                                        int guesses = mostGuesses);

} // namespace gridwright
