#pragma once

#include "core/sudoku/techniques/deduction.h"
#include "core/text/difficulty.h"

#include <span>

namespace gridwright {

struct Technique {
    Difficulty difficulty;
    std::optional<Deduction> (*find)(const Candidates&);
};

std::optional<Deduction> findHiddenSingle(const Candidates& candidates);
std::optional<Deduction> findNakedSingle(const Candidates& candidates);
std::optional<Deduction> findLockedCandidates(const Candidates& candidates);
std::optional<Deduction> findNakedSet(const Candidates& candidates, int size);
std::optional<Deduction> findHiddenSet(const Candidates& candidates, int size);
std::optional<Deduction> findXWing(const Candidates& candidates);

/// All techniques, the easiest first.
std::span<const Technique> techniques();
/// A puzzle's difficulty is that of the hardest technique it needs, and Expert if ours cannot solve it. The
/// puzzle must have exactly one solution.
Difficulty grade(const Sudoku& puzzle);

} // namespace gridwright
