#include "core/rook/rows.h"

#include "core/grid/cell_range.h"
#include "core/text/characters.h"
#include "core/text/square.h"

namespace gridwright {
namespace {

constexpr std::string_view cyrillicB = "В";
constexpr std::string_view cyrillicP = "р";

std::optional<Message> otherPieceName(std::string_view symbol)
{
    switch (symbol == firstCharacter(symbol) ? codePointOf(symbol) : 0) {
    case U'K':
    case U'♔': return Message::tr("white king");
    case U'Q':
    case U'♕': return Message::tr("white queen");
    case U'N':
    case U'♘': return Message::tr("white knight");
    case U'P':
    case U'♙': return Message::tr("white pawn");
    case U'k':
    case U'♚': return Message::tr("black king");
    case U'q':
    case U'♛': return Message::tr("black queen");
    case U'r':
    case U'♜': return Message::tr("black rook");
    case U'b':
    case U'♝': return Message::tr("black bishop");
    case U'n':
    case U'♞': return Message::tr("black knight");
    default: return std::nullopt;
    }
}

} // namespace

std::optional<Piece> pieceOf(std::string_view symbol)
{
    if (symbol == "." || symbol == "·")
        return Piece::None;
    if (symbol == "R" || symbol == "♖")
        return Piece::Rook;
    if (symbol == "B" || symbol == "♗" || symbol == cyrillicB)
        return Piece::Bishop;
    if (symbol == "p" || symbol == "♟" || symbol == cyrillicP)
        return Piece::Pawn;
    return std::nullopt;
}

Result<Piece> readPiece(std::string_view symbol, Cell square, Source& source)
{
    if (symbol == cyrillicB || symbol == cyrillicP)
        source.warnOnce(symbol, Message::tr("Cyrillic В and р are read as Latin B and p"));
    if (const std::optional<Piece> piece = pieceOf(symbol))
        return *piece;
    if (auto name = otherPieceName(symbol)) {
        return source.error(
            symbol, Message::tr("%1 on %2; expected only a white rook R, white bishops B and black pawns p")
                        .arg(std::move(*name))
                        .arg(squareName(square)));
    }
    return source.error(symbol,
                        Message::tr("%1 is not a piece; expected R, B, p or a dot").arg(inQuotes(symbol)));
}

Result<RookBoard> readRookBoard(Rows rows, Source& source)
{
    if (const Status shape = checkSquare(rows, RookBoard::side, Message::tr("a rook board"), source); !shape)
        return failure(shape);

    RookBoard board;
    for (const Cell square : cellsOf(RookBoard::size())) {
        const Row& row = rows[static_cast<std::size_t>(square.y)];
        const auto x = static_cast<std::size_t>(square.x);
        if (row.symbols()[x] == Row::empty) {
            source.layout().blank = '\0';
            continue;
        }
        const Result<Piece> piece = readPiece(row.cell(x), square, source);
        if (!piece)
            return failure(piece);
        board.set(square, *piece);
    }
    return board;
}

std::string rowText(const RookBoard& board, int y)
{
    std::string text;
    for (int x = 0; x < RookBoard::side; ++x)
        text += static_cast<char>(board.at({x, y}));
    return text;
}

} // namespace gridwright
