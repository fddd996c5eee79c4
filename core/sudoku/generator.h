#pragma once

#include "core/grid/random.h"
#include "core/sudoku/techniques/techniques.h"

// Seeds are a promise: a change here or in the grading must not alter what one gives.
namespace gridwright {

inline constexpr std::array<std::optional<Unit::Type>, 4> exerciseConflicts{
    Unit::Type::Row, Unit::Type::Column, Unit::Type::Box, std::nullopt};

/// It has one solution, and its digits are not locked.
Sudoku generatePuzzle(Difficulty difficulty, Random& random);
/// A grid for the exercise, with no conflict or with exactly one, in a unit of this type.
Sudoku generateExercise(std::optional<Unit::Type> conflict, Random& random);

} // namespace gridwright
