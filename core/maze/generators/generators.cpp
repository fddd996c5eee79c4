#include "core/maze/generators/generators.h"

#include "core/maze/area.h"
#include "core/maze/border.h"
#include "core/maze/goal_room.h"
#include "core/maze/repair.h"
#include "core/maze/solid.h"

namespace gridwright {
namespace {

void addLoops(Maze& maze, int percent, Random& random)
{
    // A perfect maze has one wall for each inner corner.
    std::size_t walls = Size{maze.size().width - 1, maze.size().height - 1}.area();
    std::size_t wanted = (walls * static_cast<std::size_t>(percent) + 99) / 100;
    for (const Line line : bothLines) {
        for (const Cell corner : innerCorners(maze.cells(), line)) {
            if (wanted == 0)
                return;
            if (maze.has({corner, line}) && random.below(walls--) < wanted) {
                maze.set({corner, line}, false);
                --wanted;
            }
        }
    }
}

} // namespace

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

Result<Maze> regenerated(const Maze& maze, CellRange area, const MazeGenerator& generator, int loopPercent,
                         Random& random, const Progress& progress)
{
    Result<Maze> piece = generateMaze(area.size(), generator, loopPercent, random, progress);
    if (!piece)
        return piece;
    // Solid cells cut the generated passages, so the parts are joined again around them.
    copySolidCells(*piece, maze, area, -area.first);
    if (const Result<int> joined = piece->solidCount() > 0 ? connectRegions(*piece, random, progress) : 0;
        !joined)
        return failure(joined);
    Maze result = maze;
    stampInnerWalls(result, *piece, area.first);
    keepGoalRoom(result, maze);
    if (area == maze.cells() && !hasHalfItsBorder(result))
        closeBorder(result);
    return result;
}

} // namespace gridwright
