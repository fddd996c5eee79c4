#pragma once

#include "core/maze/maze.h"
#include "core/text/row.h"
#include "core/text/source.h"

namespace gridwright {

/// Reads corner codes, the bottom row first.
Result<Maze> readMaze(Rows rows, Source& source);
/// The maze that the rows would be if every bad code were 0; none if their shape is no maze's.
std::optional<Maze> sketchMaze(Rows rows);
bool spellsCleanMaze(Rows rows);

std::string rowText(const Maze& maze, int y);

} // namespace gridwright
