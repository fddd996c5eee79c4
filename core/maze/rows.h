#pragma once

#include "core/maze/maze.h"
#include "core/text/row.h"
#include "core/text/source.h"

namespace gridwright {

/// Reads corner codes, the bottom row first.
Result<Maze> readMaze(Rows rows, Source& source);
/// Reads the codes of a grid other than squares. Each bit must stand for a wall that the grid has.
Result<Maze> readTiledMaze(const GridKind& grid, Rows rows, const Source& source);

/// Builds a maze from the rows, reading bad codes as 0; no value if no maze has their shape.
std::optional<Maze> readMazeLeniently(Rows rows);
bool isWellFormedMazeText(Rows rows);

std::string rowText(const Maze& maze, int y);

} // namespace gridwright
