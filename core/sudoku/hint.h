#pragma once

#include "core/sudoku/techniques/deduction.h"

namespace gridwright {

/// The next step, or the reason why there is none. It may use a cell's pencil marks, but only if they include
/// the right digit. A wrongly entered digit is reported as a removal from its filled cell.
Deduction hintFor(const Sudoku& sudoku);
bool changesAnything(const Deduction& hint);
/// Applies a hint. Where it rules candidates out, the rest become pencil marks for the next hint to use.
void applyHint(Sudoku& sudoku, const Deduction& hint);
/// The candidates that hints use: those that the digits allow, narrowed by pencil marks with the right digit.
Candidates notedCandidates(const Sudoku& sudoku);

} // namespace gridwright
