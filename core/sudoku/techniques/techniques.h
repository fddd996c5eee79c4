#pragma once

#include "core/sudoku/techniques/deduction.h"

#include <span>

namespace gridwright {

/// A puzzle's difficulty is that of the hardest technique it needs. Expert means that ours cannot solve it.
enum class Difficulty { Easy, Medium, Hard, Expert };

inline constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard,
                                            Difficulty::Expert};

/// The name of a difficulty on the command line.
std::string_view difficultyName(Difficulty difficulty);
Message describe(Difficulty difficulty);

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
/// Finds the difficulty of a puzzle, which must have exactly one solution.
Difficulty grade(const Sudoku& puzzle);

} // namespace gridwright
