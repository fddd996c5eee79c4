#pragma once

#include "core/maze/maze.h"

// Edits of a rectangle of cells. An area has its inner walls and a rim; what lies outside the maze is
// ignored.
namespace gridwright {

/// The corners from which the walls of one line start, inside an area.
CellRange innerCorners(CellRange area, Line line);

void setInnerWalls(Maze& maze, CellRange area, bool present);
void drawRim(Maze& maze, CellRange area);
/// Removes walls, rim and marks, but never the maze's own border.
void clearArea(Maze& maze, CellRange area);

/// An area's walls, rim and marks as a maze of their own. The area must lie inside.
Maze pieceOf(const Maze& maze, CellRange area);
/// Puts a piece, with its lower-left cell `at`, in the place of what was there. It never opens the border.
void stamp(Maze& maze, const Maze& piece, Cell at);
void stampInnerWalls(Maze& maze, const Maze& piece, Cell at);

} // namespace gridwright
