#include "core/maze/generators/recipe.h"

#include "core/maze/analysis.h"
#include "core/maze/area.h"
#include "core/maze/entrances.h"
#include "core/maze/generators/contest_maze.h"
#include "core/maze/generators/tuning.h"
#include "core/maze/shape.h"

#include <cmath>

namespace gridwright {
namespace {

/// A maze that misses its grade is generated again, unless it is so large that this would take long.
std::size_t triesFor(Size size)
{
    return size.area() <= 10'000 ? 4 : 1;
}

Result<Maze> makeOnce(const Maze& ground, const MazeRecipe& recipe, Random& random, const Progress& progress)
{
    const Progress carving = recipe.difficulty ? partOf(progress, 0, 2) : progress;
    Result<Maze> maze =
        recipe.isForContest
            ? generateContestMaze(ground.size(), *recipe.generator, recipe.loopPercent, random, carving)
            : refilled(ground, recipe.scope, *recipe.generator, recipe.loopPercent, random, carving);
    if (maze && !recipe.isForContest) {
        maze->marks().isForContest = maze->marks().isForContest && !recipe.scope.isEverything();
        placeEntrances(*maze, recipe.entrances, random);
    }
    const auto tune = recipe.takesNearestGrade ? tunedToward : tunedTo;
    return maze && recipe.difficulty
               ? tune(*recipe.difficulty, std::move(*maze), random, partOf(progress, 1, 2))
               : maze;
}

} // namespace

Result<Maze> makeMaze(const Maze& ground, const MazeRecipe& recipe, Random& random, const Progress& progress)
{
    for (std::size_t left = triesFor(ground.size());; --left) {
        Result<Maze> maze = makeOnce(ground, recipe, random, progress);
        if (maze || left == 1 || maze.error().topic == Diagnostic::Topic::Cancelled)
            return maze;
    }
}

MazeRecipe recipeLike(const Maze& model)
{
    const int loops = analyze(model).value().loops();
    int walls = 0;
    forEachInnerWall(model,
                     [&](Wall wall) { walls += model.has(wall) && !model.touchesSolid(wall) ? 1 : 0; });
    // A maze with no inner walls has not been drawn yet, and is no model for loops.
    return {.loopPercent =
                walls == 0 || loops == 0 ? 0 : std::max(1, static_cast<int>(100.0 * loops / (loops + walls))),
            .isForContest = model.marks().isForContest};
}

Result<Maze> groundLike(const Maze& model, Size size)
{
    if (size == model.size())
        return model;
    Result<Maze> ground = scaledShape(model, model.grid(), size);
    if (!ground)
        return ground;
    if (const Doors doors = doorsOf(model); model.tiling() && doors.in) {
        Random random(1);
        placeEntrances(*ground, doors.out ? Entrances::Opposite : Entrances::Centre, random);
        return ground;
    }
    const std::vector<Entrance> outline = outlineOf(*ground);
    const auto scaled = [&](Entrance door) {
        const Cell last = model.cells().last;
        const Cell place{door.cell.x * (size.width - 1) / std::max(last.x, 1),
                         door.cell.y * (size.height - 1) / std::max(last.y, 1)};
        return std::ranges::min(outline, {}, [&](Entrance each) {
            return std::pair(each.side != door.side, stepsApart(each.cell, place));
        });
    };
    if (const Doors doors = doorsOf(model); doors.in && doors.out)
        setEntrances(*ground, {scaled(*doors.in), scaled(*doors.out)});
    return ground;
}

Result<Maze> MazeSeries::make(std::size_t index, Random& random, const Progress& progress) const
{
    // The sides of a contest maze are even, so they grow by two.
    const int step = recipe.isForContest ? 2 : 1;
    const double share = count < 2 ? 0 : static_cast<double>(index) / static_cast<double>(count - 1);
    const auto sideOf = [=](int from, int to) {
        const int steps = (to - from) / step;
        return from + step * static_cast<int>(std::lround(steps * share));
    };
    const Result<Maze> ground =
        groundOf({sideOf(first.width, last.width), sideOf(first.height, last.height)});
    MazeRecipe own = recipe;
    own.takesNearestGrade = own.takesNearestGrade || isRising;
    if (isRising)
        own.difficulty = index > 0 && index + 1 == count
                             ? allDifficulties.back()
                             : allDifficulties[index * allDifficulties.size() / count];
    return ground ? makeMaze(*ground, own, random, progress) : ground;
}

} // namespace gridwright
