#include "core/maze/generators/generators.h"

#include "core/maze/area.h"
#include "core/maze/border.h"

namespace gridwright {
void addLoops(Maze& maze, int percent, Random& random, const Maze* kept)
{
    if (percent == 0)
        return;
    const auto mayGo = [&](Wall wall) {
        return maze.has(wall) && !maze.touchesSolid(wall) && !(kept && kept->has(wall));
    };
    std::size_t walls = 0;
    forEachInnerWall(maze, [&](Wall wall) { walls += mayGo(wall) ? 1U : 0U; });
    std::size_t wanted = (walls * static_cast<std::size_t>(percent) + 99) / 100;
    forEachInnerWall(maze, [&](Wall wall) {
        if (wanted > 0 && mayGo(wall) && random.below(walls--) < wanted) {
            maze.set(wall, false);
            --wanted;
        }
    });
}

const std::vector<MazeGenerator>& mazeGenerators()
{
    static const std::vector<MazeGenerator> table{
        {"backtracker", Message::tr("Backtracker: long winding passages"), carveByBacktracking},
        {"prim", Message::tr("Prim: many short dead ends"), carveByPrim},
        {"kruskal", Message::tr("Kruskal: an even texture"), carveByKruskal},
        {"wilson", Message::tr("Wilson: any maze equally likely"), carveByWilson},
        {"division", Message::tr("Division: long straight walls"), carveByDivision},
    };
    return table;
}

Result<Maze> generateMaze(Size size, const MazeGenerator& generator, int loopPercent, Random& random,
                          const Progress& progress, const Observer& observer)
{
    Maze maze = borderedMaze(size);
    setInnerWalls(maze, maze.cells(), true);
    if (const Status carved = generator.carve(maze, random, progress, observer); !carved)
        return failure(carved);
    addLoops(maze, loopPercent, random);
    return maze;
}

} // namespace gridwright
