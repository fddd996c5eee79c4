#pragma once

#include "core/grid/random.h"
#include "core/sudoku/techniques/techniques.h"

// Users rely on seeds, so no change here or in the grading may alter the sudoku that a seed gives.
namespace gridwright {

inline constexpr std::array<std::optional<Unit::Type>, 4> exerciseConflicts{
    Unit::Type::Row, Unit::Type::Column, Unit::Type::Box, std::nullopt};

/// A random puzzle with exactly one solution. Its digits are not marked as givens.
Sudoku generatePuzzle(Difficulty difficulty, Random& random);
/// A grid for the exercise, with no conflict or with exactly one, in a unit of this type.
Sudoku generateExercise(std::optional<Unit::Type> conflict, Random& random);

} // namespace gridwright
