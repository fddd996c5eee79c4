#include "ui/widgets/dialogs/preview_dialog.h"

#include "core/maze/area.h"
#include "ui/model/tab_model.h"
#include "ui/paint/board_painter.h"
#include "ui/support/messages.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSettings>
#include <QSpinBox>

namespace gridwright {
namespace {

constexpr QSize previewSize(400, 300);
constexpr Size mostShownCells{96, 72};

} // namespace

PreviewDialog::PreviewDialog(const QString& title, BoardEditor& editor, QWidget* parent)
    : FormDialog(title, parent),
      m_editor(editor),
      m_picture(addBeside(new QLabel)),
      m_caption(addBeside(new QLabel))
{
    m_picture->setObjectName("preview");
    m_picture->setAccessibleName(tr("Preview"));
    m_picture->setProperty("role", "card");
    m_picture->setAlignment(Qt::AlignCenter);
    m_picture->setMinimumSize(previewSize + QSize(8, 8));
    m_caption->setProperty("role", "quiet");
    m_caption->setAlignment(Qt::AlignCenter);
}

QComboBox* PreviewDialog::remember(const QString& name, QComboBox* choice)
{
    const QString key = "generate/" + name;
    choice->setCurrentIndex(std::clamp(QSettings().value(key).toInt(), 0, choice->count() - 1));
    connect(this, &QDialog::accepted, choice,
            [choice, key] { QSettings().setValue(key, choice->currentIndex()); });
    return choice;
}

QSpinBox* PreviewDialog::addSeed()
{
    const auto randomSeed = [] { return QRandomGenerator::global()->bounded(100'000); };
    QSpinBox* seed = addNumber(tr("&Seed:"), 0, std::numeric_limits<int>::max(), randomSeed());
    auto* another = addField(" ", new QPushButton(tr("A&nother")));
    another->setAutoDefault(false);
    connect(another, &QPushButton::clicked, seed, [seed, randomSeed] { seed->setValue(randomSeed()); });
    return seed;
}

void PreviewDialog::askAndApply(std::function<BoardMaker()> read)
{
    m_read = std::move(read);
    connect(this, &FormDialog::edited, this, &PreviewDialog::remake);
    remake();
    const bool isWanted = ask();
    m_task.cancel();
    if (!isWanted)
        return;
    // A floating piece is laid down first, because the edit would otherwise drop the selection.
    if (std::optional<Selection>& selection = m_editor.state().selection)
        selection = Selection{selection->cells & cellsOf(sizeOf(m_editor.board()))};
    m_editor.edit([this](Board& board) { board = std::move(*m_board); });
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
    m_caption->setText(tr("Working…"));
    const auto make = [makeBoard = m_read()](const Progress& progress) -> Result<Board> {
        try {
            return makeBoard(progress);
        } catch (const std::bad_alloc&) {
            return outOfMemory();
        }
    };
    m_task.start(make, [this](const Result<Board>& board) { showBoard(board); });
}

void PreviewDialog::showBoard(const Result<Board>& board)
{
    if (!board) {
        m_caption->setText(toSentence(board.error()));
        return;
    }
    m_board = *board;
    m_caption->setText(capitalised(toQString(describe(*board))));
    std::optional<Board> part;
    const auto* maze = std::get_if<Maze>(&*board);
    if (maze && m_closeUp && (maze->cells() & cellsOf(mostShownCells)) != maze->cells()) {
        const CellRange shown =
            cellsOf(mostShownCells).movedBy(m_closeUp->first - Cell{2, 2}) & maze->cells();
        part = pieceOf(*maze, shown);
        m_caption->setText(
            tr("%1, from cell %2").arg(m_caption->text(), toQString(mazeCellName(shown.first))));
    }
    m_picture->setPixmap(QPixmap::fromImage(boardThumbnail(
        part ? *part : *board, m_editor.tab().preferences().theme(), previewSize, devicePixelRatioF())));
    if (m_isAccepted)
        accept();
}

} // namespace gridwright
