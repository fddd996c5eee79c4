#pragma once

#include "core/rook/board.h"
#include "core/text/row.h"
#include "core/text/source.h"

namespace gridwright {

Result<RookBoard> readRookBoard(Rows rows, Source& source);
std::string rowText(const RookBoard& board, int y);

/// The piece or empty square that a letter, its Cyrillic lookalike or a chess glyph stands for.
std::optional<Piece> pieceOf(std::string_view symbol);
/// Like `pieceOf`, for a symbol in a source. Other chess pieces are refused by name and square.
Result<Piece> readPiece(std::string_view symbol, Cell square, Source& source);

} // namespace gridwright
