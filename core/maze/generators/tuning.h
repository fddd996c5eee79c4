#pragma once

#include "core/grid/progress.h"
#include "core/grid/random.h"
#include "core/maze/maze.h"
#include "core/text/diagnostic.h"
#include "core/text/difficulty.h"

namespace gridwright {

// These change a maze's difficulty by moving one inner wall at a time. Entrances, shape, marks, the number of
// loops and any contest rule that the maze keeps all stay. The effort is bounded, and a failure says so.

Result<Maze> tunedTo(Difficulty difficulty, Maze maze, Random& random, const Progress& progress = {});
/// Comes as near to the grade as it can.
Result<Maze> tunedToward(Difficulty difficulty, Maze maze, Random& random, const Progress& progress = {});
/// Goes to the next grade if that can be reached, and otherwise as far as it can. `direction` is 1 or -1.
Result<Maze> tunedBy(int direction, Maze maze, Random& random, const Progress& progress = {});

} // namespace gridwright
