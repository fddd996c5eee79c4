#pragma once

#include "core/board.h"

namespace gridwright {

/// Guesses the kind of board from rows that may have typos; no value if they could be a maze or sudokus.
std::optional<Kind> guessKind(Rows rows);

/// Whether the rows are a board with nothing cut off or added: a clean maze, or a square of the right size.
bool isWholeBoard(Rows rows, std::optional<Kind> kind);

/// Whether a maze's corner codes would be read as a matrix of solid cells.
bool looksLikeMatrix(const Board& board);
/// Whether the kind cannot be guessed from the board's rows alone, so that a writer has to name it.
bool needsKindNamed(const Board& board, char blank);

/// The kind that a line such as `# maze` names.
std::optional<Kind> kindNamedBy(std::string_view line);
/// The grid other than squares that a line such as `# hexagons` names; null for any other line.
const GridKind* gridNamedBy(std::string_view line);

} // namespace gridwright
