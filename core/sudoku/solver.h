#pragma once

#include "core/sudoku/grid.h"

#include <vector>

namespace gridwright {

/// Takes a 9×9 grid, and returns no solution, the only one, or two if there are several. They have no givens
/// or pencil marks.
std::vector<Sudoku> solve(const Sudoku& sudoku);
/// What `solve` does on a processor without AVX2. The results are the same.
std::vector<Sudoku> solveWithoutVectors(const Sudoku& sudoku);

} // namespace gridwright
