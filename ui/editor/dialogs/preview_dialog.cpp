#include "ui/editor/dialogs/preview_dialog.h"

#include "core/analysis.h"
#include "core/maze/area.h"
#include "core/maze/solid.h"
#include "core/support/messages.h"
#include "ui/editor/style/widget_role.h"
#include "ui/editor/tools/board_editor.h"
#include "ui/paint/board_painter.h"

#include <QLabel>

namespace gridwright {
namespace {

constexpr QSize previewSize(460, 380);
constexpr Size closeUpCells{96, 72};
constexpr std::size_t mostWholeCells = 2 * closeUpCells.area();

QString routeLineOf(const MazeAnalysis& maze)
{
    if (!maze.routeSteps)
        return PreviewDialog::tr("no route");
    return PreviewDialog::tr("%1, route of %Ln step(s)", nullptr, *maze.routeSteps)
        .arg(toQString(describe(maze.figures.difficulty())));
}

} // namespace

PreviewDialog::PreviewDialog(const QString& title, const Theme& theme, QWidget* parent)
    : FormDialog(title, parent),
      m_theme(theme),
      m_picture(addBeside(new QLabel)),
      m_caption(addBeside(new QLabel))
{
    m_picture->setObjectName("preview");
    m_picture->setAccessibleName(tr("Preview"));
    setRole(*m_picture, WidgetRole::Card);
    m_picture->setAlignment(Qt::AlignCenter);
    m_picture->setTextFormat(Qt::PlainText);
    m_picture->setWordWrap(true);
    m_picture->setFixedSize(previewSize + QSize(8, 8));
    m_caption->setObjectName("previewCaption");
    setRole(*m_caption, WidgetRole::Quiet);
    m_caption->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

std::optional<Board> PreviewDialog::askBoard(std::function<BoardMaker()> read)
{
    m_read = std::move(read);
    connect(this, &FormDialog::edited, this, &PreviewDialog::remake);
    remake();
    const bool isWanted = ask();
    m_task.cancel();
    return isWanted ? std::move(m_board) : std::nullopt;
}

void PreviewDialog::askAndApply(BoardEditor& editor, std::function<BoardMaker()> read)
{
    std::optional<Board> made = askBoard(std::move(read));
    if (!made)
        return;
    // A floating piece is laid down first, because the edit would otherwise drop the selection.
    if (std::optional<Selection>& selection = editor.state().selection)
        selection = Selection{selection->cells & cellsOf(sizeOf(editor.board()))};
    editor.edit([&made](Board& board) { board = std::move(*made); });
}

void PreviewDialog::accept()
{
    m_isAccepted = true;
    if (m_board)
        FormDialog::accept();
    else
        m_caption->setText(tr("Working… The dialog closes when the board is ready."));
}

void PreviewDialog::remake()
{
    m_board.reset();
    m_isAccepted = false;
    allowOk(true);
    m_caption->setText(tr("Working…"));
    const auto make = [makeBoard = m_read(), &theme = m_theme, closeUp = m_closeUp,
                       showsRoutes = m_showsRoutes,
                       ratio = devicePixelRatioF()](const Progress& progress) -> Result<Made> {
        try {
            Result<Board> board = makeBoard(progress);
            if (!board)
                return failure(board);
            QString caption = capitalised(toQString(describe(*board)));
            const auto* maze = std::get_if<Maze>(&*board);
            if (maze && !maze->tiling() && closeUp && maze->size().area() > mostWholeCells) {
                const CellRange shown =
                    cellsOf(closeUpCells).movedBy(closeUp->first - Cell{2, 2}) & maze->cells();
                const QImage part = boardThumbnail(pieceOf(*maze, shown), theme, previewSize, ratio);
                return Made{std::move(*board), part,
                            tr("%1, from cell %2").arg(caption, toQString(mazeCellName(shown.first)))};
            }
            if (!maze || !showsRoutes)
                return Made{*board, boardThumbnail(*board, theme, previewSize, ratio), caption};
            const Analysis analysis = analyzeBoard(*board).value();
            const bool isEmpty = hasOnlySolidWalls(*maze);
            caption += isEmpty ? QString() : ": " + routeLineOf(std::get<MazeAnalysis>(analysis.facts));
            return Made{*board,
                        plainThumbnail(*board, isEmpty ? nullptr : &analysis, theme, previewSize, ratio),
                        caption};
        } catch (const std::bad_alloc&) {
            return outOfMemory();
        }
    };
    m_task.start(make, [this](Result<Made> made) { showMade(std::move(made)); });
}

void PreviewDialog::showMade(Result<Made> made)
{
    allowOk(made.has_value());
    m_caption->setText(made ? made->caption : " ");
    if (!made) {
        m_picture->setText(toSentence(made.error()));
        return;
    }
    m_board = std::move(made->board);
    m_picture->setPixmap(QPixmap::fromImage(made->picture));
    if (m_isAccepted)
        accept();
}

} // namespace gridwright
