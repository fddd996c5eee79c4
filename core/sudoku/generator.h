#pragma once

#include "core/grid/random.h"
#include "core/sudoku/techniques/techniques.h"
#include "core/text/diagnostic.h"

namespace gridwright {

// Users rely on seeds, so no change here or in the grading may alter the sudoku that a seed gives. No digit
// of these grids is marked as a given.

inline constexpr std::array<std::optional<House::Type>, 4> exerciseConflicts{
    House::Type::Row, House::Type::Column, House::Type::Box, std::nullopt};

/// A random puzzle with exactly one solution, which has fewer digits the harder it is. It fails only if it is
/// cancelled.
Result<Sudoku> generatePuzzle(int side, Difficulty difficulty, Random& random, const Progress& progress = {});
/// A 9×9 puzzle that is easy or medium, with as few digits as that allows.
Sudoku generateSparsePuzzle(Difficulty difficulty, Random& random);
/// A grid for the exercise, with no conflict or with exactly one, in a house of this type.
Sudoku generateExercise(std::optional<House::Type> conflict, Random& random);

} // namespace gridwright
