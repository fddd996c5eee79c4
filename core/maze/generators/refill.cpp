#include "core/maze/generators/refill.h"

#include "core/maze/analysis.h"
#include "core/maze/area.h"
#include "core/maze/border.h"
#include "core/maze/entrances.h"
#include "core/maze/goal_room.h"
#include "core/maze/regions.h"

#include <algorithm>

namespace gridwright {
namespace {

/// The walls of a cell that is shut on all sides are what was left uncarved, and not a drawing.
Maze drawnWallsOf(const Maze& maze)
{
    const auto isShut = [&maze](Cell cell) {
        return std::ranges::none_of(allDirections, [&](Direction way) { return maze.isOpen(cell, way); });
    };
    Maze drawn = maze;
    forEachInnerWall(maze.cells(), [&](Wall wall) {
        if (isShut(wall.before()) || isShut(wall.corner))
            drawn.set(wall, false);
    });
    return drawn;
}

/// Puts a drawing over generated walls, and keeps as many of the generated passages as leave no new loop.
void mergeDrawing(Maze& generated, const Maze& drawing, const Maze& drawnWalls, Random& random)
{
    Regions regions(generated);
    std::vector<Wall> preferred;
    std::vector<Wall> others;
    forEachInnerWall(generated.cells(), [&](Wall wall) {
        const bool isKeptOpen = isDrawnPassage(drawing, wall) && !generated.touchesSolid(wall);
        if (isKeptOpen)
            regions.join(wall);
        else if (!drawnWalls.has(wall) && !generated.touchesSolid(wall))
            (generated.has(wall) ? others : preferred).push_back(wall);
        generated.set(wall, !isKeptOpen);
    });
    for (std::vector<Wall>* walls : {&preferred, &others}) {
        random.shuffle(*walls);
        for (const Wall wall : *walls)
            generated.set(wall, !regions.join(wall));
    }
}

/// Closes the passages of a new piece that would make a loop with the maze around it.
void closeLoopsAround(Maze& piece, const Maze& maze, CellRange area)
{
    Regions regions(maze);
    forEachInnerWall(maze.cells(), [&](Wall wall) {
        if (!maze.has(wall) && !(area.contains(wall.corner) && area.contains(wall.before())))
            regions.join(wall);
    });
    forEachInnerWall(piece.cells(), [&](Wall wall) {
        if (!piece.has(wall) && !regions.join(Wall{wall.corner + area.first, wall.line}))
            piece.set(wall, true);
    });
}

} // namespace

Result<Maze> outlinedShape(const Maze& maze)
{
    Regions regions(maze);
    forEachInnerWall(maze.cells(), [&](Wall wall) {
        if (!maze.has(wall) && !isDrawnPassage(maze, wall))
            regions.join(wall);
    });
    const CellRange inside{{1, 1}, maze.cells().last - Cell{1, 1}};
    for (const Cell cell : maze.cells()) {
        if (!inside.contains(cell))
            regions.join({}, cell);
    }

    BitPlane outside(maze.corners());
    for (const Cell cell : maze.cells())
        outside.set(cell, maze.isSolid(cell) || regions.rootOf(cell) == regions.rootOf({}));
    Maze shape = maze;
    shape.setSolid(std::move(outside));
    if (shape.freeCount() == 0)
        return failure(Message::tr("there is no closed outline; draw one that does not touch the border"));
    return shape;
}

Result<Maze> refilled(const Maze& maze, const RefillScope& scope, const MazeGenerator& generator,
                      int loopPercent, Random& random, const Progress& progress)
{
    const CellRange area = scope.area.value_or(maze.cells());
    const Result<Maze> ground = scope.isInsideOutline ? outlinedShape(maze) : maze;
    if (!ground)
        return ground;
    Maze piece = scope.area ? pieceOf(*ground, area) : *ground;
    setInnerWalls(piece, true);
    if (const Status carved = generator.carve(piece, random, progress, {}); !carved)
        return failure(carved);

    if (scope.area && analyze(maze).value().loops() == 0)
        closeLoopsAround(piece, maze, area);

    std::optional<Maze> drawnWalls;
    if (scope.keepsDrawing) {
        const Maze drawing = pieceOf(maze, area);
        mergeDrawing(piece, drawing, drawnWalls.emplace(drawnWallsOf(drawing)), random);
    }
    addLoops(piece, loopPercent, random, drawnWalls ? &*drawnWalls : nullptr);

    Maze result = maze;
    if (scope.isInsideOutline)
        forEachInnerWall(piece.cells(), [&](Wall wall) {
            if (!piece.touchesSolid(wall))
                result.set({wall.corner + area.first, wall.line}, piece.has(wall));
        });
    else if (scope.area)
        stampInnerWalls(result, piece, area.first);
    else
        result = std::move(piece);
    keepGoalRoom(result, maze);
    if (!scope.area && !scope.isInsideOutline && !hasHalfItsBorder(result))
        closeBorder(result);
    return result;
}

} // namespace gridwright
