#pragma once

#include "core/sudoku/techniques/deduction.h"
#include "core/text/diagnostic.h"

namespace gridwright {

/// The next step, or the reason why there is none. It may use a cell's pencil marks, but only if they include
/// the right digit. A wrongly entered digit is reported as a removal from its filled cell.
Deduction hintFor(const Sudoku& sudoku, const Progress& progress = {});
/// Points at the first digit that the givens rule out, or says that there is none.
Deduction checkEntries(const Sudoku& sudoku, const Progress& progress = {});
bool changesAnything(const Deduction& hint);
/// Applies a hint. Where it rules candidates out, the rest become pencil marks for the next hint to use.
void applyHint(Sudoku& sudoku, const Deduction& hint);

/// Tells each hint that leads from a puzzle to its solution, with the grid that it starts from. It stops if
/// `take` returns false, and fails unless the puzzle has exactly one solution.
Status followHints(Sudoku puzzle, const std::function<bool(const Sudoku&, const Deduction&)>& take);

} // namespace gridwright
