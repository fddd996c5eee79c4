#pragma once

#include "core/maze/generators/generators.h"

namespace gridwright {

/// Generates a maze that keeps all rules of a contest, with its start and goals marked. It always has a few
/// loops, and `loopPercent` adds more. It fails for a size at which no maze keeps the rules.
Result<Maze> generateContestMaze(Size size, const MazeGenerator& generator, int loopPercent, Random& random,
                                 const Progress& progress = {});

} // namespace gridwright
