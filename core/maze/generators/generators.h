#pragma once

#include "core/grid/observer.h"
#include "core/grid/random.h"
#include "core/maze/maze.h"
#include "core/text/diagnostic.h"

namespace gridwright {

/// Describes one maze generator. Users rely on seeds, so no change may alter the maze that a seed gives.
struct MazeGenerator {
    std::string_view name;
    Message title;
    /// Turns a maze that has all its walls into one that is perfect in each part of its shape. In a
    /// rectangle, the observer gets Accept for each new passage, from `cell` to `other`.
    Status (*carve)(Maze&, Random&, const Progress&, const Observer&);
};

Status carveByBacktracking(Maze& maze, Random& random, const Progress& progress, const Observer& observer);
Status carveByPrim(Maze& maze, Random& random, const Progress& progress, const Observer& observer);
Status carveByKruskal(Maze& maze, Random& random, const Progress& progress, const Observer& observer);
Status carveByWilson(Maze& maze, Random& random, const Progress& progress, const Observer& observer);
Status carveByDivision(Maze& maze, Random& random, const Progress& progress, const Observer& observer);

const std::vector<MazeGenerator>& mazeGenerators();

/// Generates a perfect maze with a closed border, and then removes `loopPercent` percent of its inner walls.
Result<Maze> generateMaze(Size size, const MazeGenerator& generator, int loopPercent, Random& random,
                          const Progress& progress = {}, const Observer& observer = {});

/// Removes this share of the inner walls that are not those of solid cells, or of `kept` if that is given.
void addLoops(Maze& maze, int percent, Random& random, const Maze* kept = nullptr);

} // namespace gridwright
