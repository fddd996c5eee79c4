#pragma once

#include "core/sudoku/techniques/deduction.h"

#include <span>

namespace gridwright {

/// By the hardest technique that a puzzle needs. Ours do not finish an expert one.
enum class Difficulty { Easy, Medium, Hard, Expert };

inline constexpr std::array allDifficulties{Difficulty::Easy, Difficulty::Medium, Difficulty::Hard,
                                            Difficulty::Expert};

/// The word that the command line uses.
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

/// The easiest first.
std::span<const Technique> techniques();
/// The puzzle must have one solution.
Difficulty grade(const Sudoku& puzzle);

} // namespace gridwright
