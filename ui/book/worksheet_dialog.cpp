#include "ui/book/worksheet_dialog.h"

#include "core/exercise/exercise.h"
#include "core/support/messages.h"
#include "ui/editor/model/document.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QSpinBox>

namespace gridwright {

WorksheetDialog::WorksheetDialog(const Document& document, QWidget* parent)
    : SheetDialog(tr("Worksheet"), parent),
      m_document(document),
      m_task(addChoice(tr("&Task:"), {})),
      m_source(addChoice(tr("&Boards:"), {QString(), tr("Those of this document")})),
      m_count(addNumber(tr("&Variants:"), 1, Worksheet::mostVariants, 30)),
      m_seed(addNumber(tr("&Set number:"), 0, INT_MAX, QRandomGenerator::global()->bounded(100'000))),
      m_difficulty(addChoice(tr("&Difficulty:"), {})),
      m_wording(addText(tr("&Wording:")))
{
    addPageFields(Worksheet().perPage, tr("Two PDF files: tasks and key"));
    m_wording->setPlaceholderText(tr("The usual words"));
    const Kind kind = kindOf(document.board());
    for (const Task task : allTasks) {
        if (suits(task, document.board()))
            m_task->addItem(toQString(titleOf(task, defaultExercise(kind))), static_cast<int>(task));
    }
    for (const Difficulty difficulty : allDifficulties)
        m_difficulty->addItem(toQString(describe(difficulty)));
    m_source->setCurrentIndex(document.count() > 1 ? 1 : 0);
    connect(this, &FormDialog::edited, this, &WorksheetDialog::refresh);
    refresh();
}

bool WorksheetDialog::isRandom() const
{
    return m_source->currentIndex() == 0;
}

Worksheet WorksheetDialog::sheet() const
{
    Worksheet sheet = blankSheet(static_cast<Task>(m_task->currentData().toInt()));
    sheet.wording = m_wording->text().trimmed();
    if (isRandom())
        sheet.setNumber = m_seed->value();
    return sheet;
}

SheetDialog::Source WorksheetDialog::source() const
{
    if (!isRandom())
        return boardsOf(m_document);
    return randomBoards(
        static_cast<std::size_t>(m_count->value()), m_seed->value(),
        [variants = VariantMaker(m_document.board(), sheet().task,
                                 static_cast<Difficulty>(m_difficulty->currentIndex()))](
            std::size_t /*index*/, Random& random, const Progress& /*progress*/) mutable -> Result<Entry> {
            Result<Board> board = variants.next(random);
            return board ? Result<Entry>(Entry{std::move(*board)}) : failure(board);
        });
}

void WorksheetDialog::refresh()
{
    m_source->setItemText(0,
                          sheet().task >= Task::Degrees
                              ? tr("Random small mazes")
                              : tr("Random, like this one: %1").arg(toQString(describe(m_document.board()))));
    showField(m_count, isRandom());
    showField(m_seed, isRandom());
    showField(m_difficulty, isRandom() && sheet().task == Task::Solve);

    refreshPreview();
}

} // namespace gridwright
