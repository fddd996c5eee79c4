#pragma once

#include "core/grid/observer.h"
#include "core/grid/random.h"
#include "core/maze/maze.h"
#include "core/text/diagnostic.h"

namespace gridwright {

/// One row of the table of generators. Seeds are a promise: a change must not alter what one draws.
struct MazeGenerator {
    std::string_view name;
    Message title;
    /// Makes a maze that has all its walls perfect. Tells Accept for each passage that it makes, from `cell`
    /// to `other`.
    Status (*carve)(Maze&, Random&, const Progress&, const Observer&);
};

Status carveByBacktracking(Maze& maze, Random& random, const Progress& progress, const Observer& observer);
Status carveByPrim(Maze& maze, Random& random, const Progress& progress, const Observer& observer);
Status carveByKruskal(Maze& maze, Random& random, const Progress& progress, const Observer& observer);
Status carveByWilson(Maze& maze, Random& random, const Progress& progress, const Observer& observer);
Status carveByDivision(Maze& maze, Random& random, const Progress& progress, const Observer& observer);

const std::vector<MazeGenerator>& mazeGenerators();

/// A maze with a closed border. `loopPercent` of the inner walls that a perfect maze has are then removed.
Result<Maze> generateMaze(Size size, const MazeGenerator& generator, int loopPercent, Random& random,
                          const Progress& progress = {}, const Observer& observer = {});

} // namespace gridwright
