#pragma once

#include "core/board.h"

namespace gridwright {

/// The kind of board that rows are meant to be, damaged or not; none if they could be a maze or sudokus.
std::optional<Kind> guessKind(Rows rows);

/// Whether the rows are a board with nothing cut off or added: a clean maze, or a square of the right size.
bool isWholeBoard(Rows rows, std::optional<Kind> kind);

/// Whether a board's bare rows would not tell its kind, so that a writer has to.
bool needsKindNamed(const Board& board);

/// The kind that a line such as `# maze` names.
std::optional<Kind> kindNamedBy(std::string_view line);

} // namespace gridwright
