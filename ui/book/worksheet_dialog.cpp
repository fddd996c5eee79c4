#include "ui/book/worksheet_dialog.h"

#include "core/exercise/exercise.h"
#include "core/support/messages.h"
#include "ui/book/task_painter.h"
#include "ui/editor/model/document.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QSpinBox>

namespace gridwright {

WorksheetDialog::WorksheetDialog(const Document& document, QWidget* parent)
    : PagesDialog(tr("Worksheet"), parent),
      m_document(document),
      m_task(addChoice(tr("&Task:"), {})),
      m_source(addChoice(tr("&Boards:"), {QString(), tr("Those of this document")})),
      m_count(addNumber(tr("&Variants:"), 1, mostPrintedBoards, 30)),
      m_seed(addNumber(tr("&Set number:"), 0, INT_MAX, QRandomGenerator::global()->bounded(100'000))),
      m_difficulty(addChoice(tr("&Difficulty:"), {})),
      m_wording(addText(tr("&Wording:")))
{
    addPaperFields(usualPaper(), Worksheet().perPage);
    m_output = addChoice(tr("Send t&o:"),
                         {tr("Two PDF files: tasks and key"), tr("The printer, with the key last")});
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

bool WorksheetDialog::isForPrinter() const
{
    return m_output->currentIndex() == 1;
}

Worksheet WorksheetDialog::sheet() const
{
    Worksheet sheet{static_cast<Task>(m_task->currentData().toInt()), paper(), perPage()};
    sheet.wording = m_wording->text().trimmed();
    if (isRandom())
        sheet.setNumber = m_seed->value();
    return sheet;
}

WorksheetDialog::Source WorksheetDialog::source() const
{
    if (!isRandom()) {
        return [entries = m_document.entries()](std::size_t most, const Progress& /*progress*/) {
            const Entries wanted = spanOf(entries).first(std::min(most, spanOf(entries).size()));
            return std::vector(wanted.begin(), wanted.end());
        };
    }
    return [count = static_cast<std::size_t>(m_count->value()), seed = m_seed->value(),
            fresh = VariantMaker(m_document.board(), sheet().task,
                                 static_cast<Difficulty>(m_difficulty->currentIndex()))](
               std::size_t most, const Progress& progress) -> Result<std::vector<Entry>> {
        Random random(static_cast<std::uint64_t>(seed));
        // Each run has a maker of its own, since a maker remembers what it has made.
        VariantMaker variants = fresh;
        std::vector<Entry> entries;
        while (entries.size() < std::min(most, count)) {
            Result<Board> board =
                partOf(progress, entries.size(), count)(0) ? variants.next(random) : cancelled();
            if (!board)
                return failure(board);
            entries.push_back({std::move(*board)});
        }
        return entries;
    };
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

    showPreview([make = source(), wanted = sheet()](const Progress& progress) -> Result<Preview> {
        const Result<std::vector<Entry>> entries =
            make(static_cast<std::size_t>(wanted.key().perPage), progress);
        if (const Status checked = entries ? checkWorksheet(*entries, wanted, progress) : failure(entries);
            !checked)
            return failure(checked);
        const Pages tasks = pagesOfWorksheet(*entries, wanted);
        return previewOf(tasks.followedBy(pagesOfWorksheet(*entries, wanted.key())), {0, tasks.count});
    });
}

} // namespace gridwright
