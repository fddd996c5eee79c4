#include "core/rook/transform.h"
#include "core/support/messages.h"
#include "ui/editor/tools/board_editor.h"
#include "ui/editor/tools/toolset.h"
#include "ui/paint/viewport.h"

#include <QLineF>

namespace gridwright {
namespace {

void toggle(RookBoard& board, Cell square, Piece piece)
{
    board.place(square, board.at(square) == piece ? Piece::None : piece);
}

QString placingHint(Piece piece)
{
    if (piece == Piece::Rook)
        return Tools::tr("Click to put the rook on %1.");
    return piece == Piece::Bishop ? Tools::tr("Click to put a bishop on %1.")
                                  : Tools::tr("Click to put a pawn on %1.");
}

class PieceTool : public Tool {
public:
    explicit PieceTool(Piece piece) : m_piece(piece) {}

    Hover hover(const Board& board, const Pointer& pointer) const override
    {
        const Cell square = cellAt(pointer.at);
        const bool isOnBoard = RookBoard::size().contains(square);
        const Highlight highlight = isOnBoard ? Highlight{{square}} : Highlight{};
        if (m_isCarrying) {
            return {highlight, ClickPreview{square, static_cast<char>(carried()), pointer.at},
                    isOnBoard ? Tools::tr("Release to move the piece to %1, or press Esc to cancel.")
                                    .arg(toQString(squareName(square)))
                              : Tools::tr("Release to take the piece off the board.")};
        }
        if (!isOnBoard)
            return {};

        const Piece there = std::get<RookBoard>(board).at(square);
        QString hint = there == m_piece ? Tools::tr("Click to clear %1.") : placingHint(m_piece);
        if (there != Piece::None)
            hint += ' ' + Tools::tr("Drag to move the piece that is there.");
        return {highlight, ClickPreview{square, static_cast<char>(there == m_piece ? Piece::None : m_piece)},
                hint.arg(toQString(squareName(square)))};
    }

    void press(const Board& board, const Pointer& pointer) override
    {
        m_before = std::get<RookBoard>(board);
        m_pressedAt = pointer.at;
    }

    void drag(Board& board, const Pointer& pointer) override
    {
        const Cell square = cellAt(pointer.at);
        const bool hasMoved =
            square != cellAt(m_pressedAt) || QLineF(m_pressedAt, pointer.at).length() > 0.25;
        m_isCarrying = m_isCarrying || (hasMoved && !pointer.isRightButton && carried() != Piece::None);
        if (!m_isCarrying)
            return;
        // It starts from the board as it was, so that the pieces passed over come back.
        RookBoard moved = m_before;
        moved.set(cellAt(m_pressedAt), Piece::None);
        if (RookBoard::size().contains(square))
            moved.set(square, carried());
        board = moved;
    }

    QString release(Board& board, const Pointer& pointer) override
    {
        drag(board, pointer);
        const Cell square = cellAt(pointer.at);
        auto& pieces = std::get<RookBoard>(board);
        if (!RookBoard::size().contains(square))
            return Tools::tr("Remove Piece");
        if (m_isCarrying)
            return Tools::tr("Move Piece");
        if (square == cellAt(m_pressedAt))
            toggle(pieces, square, pointer.isRightButton ? Piece::None : m_piece);
        return pieces.at(square) == Piece::None ? Tools::tr("Remove Piece") : Tools::tr("Place Piece");
    }

private:
    Piece carried() const
    {
        const Cell from = cellAt(m_pressedAt);
        return RookBoard::size().contains(from) ? m_before.at(from) : Piece::None;
    }

    Piece m_piece;
    RookBoard m_before;
    QPointF m_pressedAt;
    bool m_isCarrying = false;
};

} // namespace

Toolset rookToolset()
{
    Toolset toolset{
        .title = Tools::tr("Rook Board"),
        .answerOverlay = Tools::tr("&Rays"),
        .answerOverlayIcon = "rays",
        .overlays = {{"squareCounts", Tools::tr("&Where Should the Rook Stand?"), Qt::Key_W,
                      &Overlays::squareCounts},
                     {"turned", Tools::tr("Black's View"), Qt::Key_F, &Overlays::isTurned}},
        .cursorHint =
            [](const BoardEditor& editor) {
                const Cell square = editor.state().cursor;
                return Tools::tr("Square %1. R, B and P place a piece; Delete clears it.")
                    .arg(toQString(squareName(square)));
            },
    };
    const auto put = [](Piece piece) {
        return atCursor(
            [piece](Board& board, Cell square) { toggle(std::get<RookBoard>(board), square, piece); });
    };
    const auto add = [&](Piece piece, const QString& id, const QString& name, const QString& command,
                         Qt::Key key) {
        toolset.tools.push_back(
            {id,
             name,
             "pieces/" + id,
             {},
             ButtonPlacement::ToolPalette,
             Tools::tr(
                 "Drag a piece from below, or pick it and click a square. Drag a piece to move it, or off the board to remove it."),
             makerOf<PieceTool>(piece)});
        toolset.addCommand({.id = "put-" + id,
                            .text = command,
                            .keys = {key},
                            .run = put(piece),
                            .group = Tools::cursorGroup(),
                            .toolId = id});
    };
    add(Piece::Rook, "rook", Tools::tr("R&ook"), Tools::tr("Place &Rook"), Qt::Key_R);
    add(Piece::Bishop, "bishop", Tools::tr("B&ishop"), Tools::tr("Place &Bishop"), Qt::Key_B);
    add(Piece::Pawn, "pawn", Tools::tr("Pa&wn"), Tools::tr("Place &Pawn"), Qt::Key_P);
    toolset.addCommand({.id = "clearSquare",
                        .text = Tools::tr("&Delete"),
                        .keys = {Qt::Key_Delete, Qt::Key_Backspace},
                        .run = put(Piece::None),
                        .isInEditMenu = true});
    addGenerate(toolset, "generateRook");
    addSymmetries(toolset, "rook", [](BoardEditor& editor, Symmetry symmetry) {
        editor.edit([symmetry](Board& board) { board = transformed(std::get<RookBoard>(board), symmetry); });
    });
    return toolset;
}

} // namespace gridwright
