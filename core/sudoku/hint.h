#pragma once

#include "core/sudoku/techniques/deduction.h"

namespace gridwright {

/// The next step, or why there is none. It may rest on pencil marks, but never on ones that lack the right
/// digit. A wrong entry is a removal from a filled cell.
Deduction hintFor(const Sudoku& sudoku);
bool changesAnything(const Deduction& hint);
/// Candidates that are ruled out leave the others behind as pencil marks, on which the next hint builds.
void applyHint(Sudoku& sudoku, const Deduction& hint);
/// The candidates on which a hint for this grid rests.
Candidates notedCandidates(const Sudoku& sudoku);

} // namespace gridwright
