#pragma once

#include "core/maze/maze.h"

// These edit a rectangle of cells. Its rim is the walls around it, and its inner walls are those between its
// cells. Any part of it outside the maze is ignored.
namespace gridwright {

/// The corners at which an area's inner walls of one direction start.
CellRange innerCorners(CellRange area, Line line);

template <class Visit>
void forEachInnerWall(CellRange area, Visit visit)
{
    for (const Line line : bothLines) {
        for (const Cell corner : innerCorners(area, line))
            visit(Wall{corner, line});
    }
}

/// These two take a whole maze of any grid.
template <class Visit>
void forEachInnerWall(const Maze& maze, Visit visit)
{
    if (!maze.tiling()) {
        forEachInnerWall(maze.cells(), visit);
        return;
    }
    for (const Line line : allLines) {
        for (const Cell corner : maze.cells()) {
            if (maze.tiling()->innerWalls(line).test(corner))
                visit(Wall{corner, line});
        }
    }
}
void setInnerWalls(Maze& maze, bool present);

void setInnerWalls(Maze& maze, CellRange area, bool present);
void drawRim(Maze& maze, CellRange area);
/// Removes walls, rim, solid cells and marks, but never the maze's own border.
void clearArea(Maze& maze, CellRange area);

/// Copies an area's walls, rim, solid cells and marks into a new maze. The area must lie inside the maze.
Maze pieceOf(const Maze& maze, CellRange area);
/// Pastes a piece over the maze, with its lower-left cell on `at`. It never opens the maze's border.
void stamp(Maze& maze, const Maze& piece, Cell at);
void stampInnerWalls(Maze& maze, const Maze& piece, Cell at);

} // namespace gridwright
