#include "core/rook/generator.h"
#include "core/rook/transform.h"
#include "ui/document/messages.h"
#include "ui/editor/kits/kits.h"
#include "ui/editor/preview_dialog.h"
#include "ui/editor/workbench.h"
#include "ui/paint/viewport.h"

#include <QComboBox>
#include <QLineF>
#include <QSpinBox>

namespace gridwright {
namespace {

void toggle(RookBoard& board, Cell square, Piece piece)
{
    board.place(square, board.at(square) == piece ? Piece::None : piece);
}

QString placingHint(Piece piece)
{
    if (piece == Piece::Rook)
        return Kits::tr("Click to put the rook on %1.");
    return piece == Piece::Bishop ? Kits::tr("Click to put a bishop on %1.")
                                  : Kits::tr("Click to put a pawn on %1.");
}

class PieceTool : public Tool {
public:
    explicit PieceTool(Piece piece) : m_piece(piece) {}

    Hover hover(const Board& board, const Pointer& pointer) const override
    {
        const Cell square = cellAt(pointer.at);
        const bool isOnBoard = RookBoard::size().contains(square);
        const Spot spot = isOnBoard ? Spot{{square}} : Spot{};
        if (m_isCarrying) {
            return {spot, Ghost{square, static_cast<char>(carried()), pointer.at},
                    isOnBoard ? Kits::tr("Release to move the piece to %1, or press Esc to cancel.")
                                    .arg(toQString(squareName(square)))
                              : Kits::tr("Release to take the piece off the board.")};
        }
        if (!isOnBoard)
            return {};

        const Piece there = std::get<RookBoard>(board).at(square);
        QString hint = there == m_piece ? Kits::tr("Click to clear %1.") : placingHint(m_piece);
        if (there != Piece::None)
            hint += ' ' + Kits::tr("Drag to move the piece that is there.");
        return {spot, Ghost{square, static_cast<char>(there == m_piece ? Piece::None : m_piece)},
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
        // From the board as it was, so that the pieces passed over come back.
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
            return Kits::tr("Remove Piece");
        if (m_isCarrying)
            return Kits::tr("Move Piece");
        if (square == cellAt(m_pressedAt))
            toggle(pieces, square, pointer.isRightButton ? Piece::None : m_piece);
        return pieces.at(square) == Piece::None ? Kits::tr("Remove Piece") : Kits::tr("Place Piece");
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

void generatePieces(Workbench& bench)
{
    PreviewDialog dialog(Kits::tr("Generate a Rook Board"), bench);
    QStringList answers{Kits::tr("any number")};
    for (int count = 0; count <= mostAttackedPawns; ++count)
        answers << QString::number(count);
    const QComboBox* answer = dialog.addChoice(Kits::tr("Attacked &pawns:"), answers);
    const QSpinBox* seed = dialog.addSeed();
    dialog.askAndApply([&] {
        return [count = answer->currentIndex() - 1,
                number = seed->value()](const Progress& /*progress*/) -> Result<Board> {
            Random random(static_cast<std::uint64_t>(number));
            return generateRookBoard(count < 0 ? std::nullopt : std::optional(count), random);
        };
    });
}

} // namespace

Kit rookKit()
{
    Kit kit{
        .title = Kits::tr("Rook Board"),
        .rule = Kits::tr(
            "In the text, R is the white rook, B a white bishop, p a black pawn and a dot an empty square. In each of four directions the rook reaches only the first piece, and attacks it if it is a pawn. The answer is the number of attacked pawns."),
        .signature = Kits::tr("It gets eight lists of characters, and returns a number."),
        .answerOverlay = Kits::tr("&Rays"),
        .answerOverlayIcon = "rays",
        .overlays = {{"squareCounts", Kits::tr("&Where Should the Rook Stand?"), Qt::Key_W,
                      &Overlays::squareCounts}},
        .cursorHint =
            [](const Workbench& bench) {
                const Cell square = bench.desk().cursor;
                return Kits::tr("Square %1. R, B and P place a piece; Delete clears it.")
                    .arg(toQString(squareName(square)));
            },
    };
    const auto put = [](Piece piece) {
        return atCursor(
            [piece](Board& board, Cell square) { toggle(std::get<RookBoard>(board), square, piece); });
    };
    const auto add = [&](Piece piece, const QString& id, const QString& name, const QString& command,
                         Qt::Key key) {
        kit.tools.push_back(
            {id,
             name,
             "pieces/" + id,
             {},
             Home::Palette,
             Kits::tr(
                 "Pick a piece below and click a square. Drag a piece to move it, or off the board to remove it."),
             makerOf<PieceTool>(piece)});
        kit.commands.push_back(
            {.id = "put-" + id, .text = command, .keys = {key}, .run = put(piece), .toolId = id});
    };
    add(Piece::Rook, "rook", Kits::tr("R&ook"), Kits::tr("Place &Rook"), Qt::Key_R);
    add(Piece::Bishop, "bishop", Kits::tr("B&ishop"), Kits::tr("Place &Bishop"), Qt::Key_B);
    add(Piece::Pawn, "pawn", Kits::tr("Pa&wn"), Kits::tr("Place &Pawn"), Qt::Key_P);
    kit.commands.push_back(
        {"clearSquare", Kits::tr("&Clear Square"), {Qt::Key_Delete, Qt::Key_Backspace}, put(Piece::None)});
    addGenerate(kit, "generateRook", generatePieces);
    addSymmetries(kit, "rook", [](Workbench& bench, Symmetry symmetry) {
        bench.edit([symmetry](Board& board) { board = transformed(std::get<RookBoard>(board), symmetry); });
    });
    return kit;
}

} // namespace gridwright
