#pragma once

#include "core/maze/maze.h"
#include "core/text/message.h"

namespace gridwright {

Maze borderedMaze(Size size);
Result<Maze> borderedMazeOn(const GridKind& grid, Size size);
void closeBorder(Maze& maze);
int borderGaps(const Maze& maze);
bool hasHalfItsBorder(const Maze& maze);

/// The lines that point out of the rectangle. They are kept, but change no edge.
std::vector<Wall> strayLines(const Maze& maze);
/// Whether at least half of the border is drawn and no line points outside.
bool isClean(const Maze& maze);

/// The maze that the same strings give in reverse order.
Maze withRowsReversed(const Maze& maze);
bool looksUpsideDown(const Maze& maze);

/// The warning about a maze's stray lines; no value if it has none.
std::optional<Message> strayLineWarning(const Maze& maze);

} // namespace gridwright
