#pragma once

#include "core/sudoku/grid.h"

#include <vector>

namespace gridwright {

/// No solution, the only one, or two of several. They hold digits only.
std::vector<Sudoku> solve(const Sudoku& sudoku);

} // namespace gridwright
