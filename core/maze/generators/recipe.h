#pragma once

#include "core/maze/generators/entrance_placing.h"
#include "core/maze/generators/refill.h"
#include "core/text/difficulty.h"

namespace gridwright {

/// All that is asked of a new maze, beside its size and its shape.
struct MazeRecipe {
    const MazeGenerator* generator = &mazeGenerators().front();
    int loopPercent = 0;
    /// With `None`, the ground's own gaps and marks stay.
    Entrances entrances = Entrances::None;
    std::optional<Difficulty> difficulty{};
    /// A contest maze takes only its size from the ground, and has no entrances.
    bool isForContest = false;
    RefillScope scope{};
    /// Whether a grade that cannot be reached gives the nearest one instead of a failure. Letters, for one,
    /// force a winding route.
    bool takesNearestGrade = false;
};

/// Generates a maze on a ground, which is an empty maze, a shape or a maze that is to be filled anew.
Result<Maze> makeMaze(const Maze& ground, const MazeRecipe& recipe, Random& random,
                      const Progress& progress = {});

/// The recipe for mazes with the same share of loops as this one. Use the model itself as their ground.
MazeRecipe recipeLike(const Maze& model);

/// A ground like the model at another size. It has the model's shape and, scaled along, its entrances.
Result<Maze> groundLike(const Maze& model, Size size);

/// Mazes that grow evenly from one size to another, as in a booklet.
struct MazeSeries {
    MazeRecipe recipe;
    Size first;
    Size last;
    std::size_t count = 1;
    /// Whether each of the four grades takes a quarter of the mazes, as far as their sizes allow.
    bool isRising = false;
    std::function<Result<Maze>(Size)> groundOf;

    Result<Maze> make(std::size_t index, Random& random, const Progress& progress = {}) const;
};

} // namespace gridwright
