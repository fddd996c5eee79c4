#pragma once

#include "core/maze/maze.h"

// These work on a maze's solid cells, which are rock and not rooms.
namespace gridwright {

/// A maze with a closed border whose only other walls are those of these solid cells.
Maze mazeOfSolidCells(Size size, const BitPlane& solid);
/// Tells whether the solid cells alone give all inner walls, so that a character for each cell can draw it.
bool hasOnlySolidWalls(const Maze& maze);

/// Makes a solid cell free, and opens it to the free cells around it.
void digOut(Maze& maze, Cell cell);
/// Copies the solid cells of `model` that are walled in on all sides in `maze` as well.
void keepEnclosedSolidCells(Maze& maze, const Maze& model,
                            const std::function<Cell(Cell)>& place = std::identity());
/// Copies an area's solid cells from one maze over those of another, moved by `shift`.
void copySolidCells(Maze& to, const Maze& from, CellRange area, Cell shift);

std::optional<Cell> freeCellNearestTo(Point point, const Maze& maze);
/// The free cell that is the fewest steps from a corner cell, ignoring walls; the corner if there is none.
Cell nearestFreeCell(const Maze& maze, Cell corner);

} // namespace gridwright
