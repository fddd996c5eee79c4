#include "ui/widgets/dialogs/worksheet_dialog.h"

#include "ui/model/document.h"
#include "ui/support/messages.h"

#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QRandomGenerator>
#include <QSpinBox>

namespace gridwright {
namespace {

constexpr int pageHeight = 320;
constexpr int pageGap = 10;

Result<QImage> previewOf(Entries entries, Worksheet sheet, double pixelRatio)
{
    const int height = qRound(pageHeight * pixelRatio);
    const Result<QImage> page = firstPageOf(entries, sheet, height);
    sheet.isKey = true;
    const Result<QImage> key = page ? firstPageOf(entries, sheet, height) : page;
    if (!key)
        return key;
    QImage both(2 * page->width() + pageGap, height, QImage::Format_ARGB32_Premultiplied);
    both.fill(Qt::transparent);
    QPainter painter(&both);
    painter.drawImage(0, 0, *page);
    painter.drawImage(page->width() + pageGap, 0, *key);
    painter.end();
    both.setDevicePixelRatio(pixelRatio);
    return both;
}

} // namespace

WorksheetDialog::WorksheetDialog(const Document& document, QWidget* parent)
    : FormDialog(tr("Worksheet"), parent),
      m_document(document),
      m_kind(kindOf(document.board())),
      m_preview(addBeside(new QLabel)),
      m_task(addChoice(tr("&Task:"), {})),
      m_source(addChoice(tr("&Boards:"),
                         {tr("Random, like this one: %1").arg(toQString(describe(document.board()))),
                          tr("Those of this document")})),
      m_count(addNumber(tr("&Variants:"), 1, Worksheet::mostVariants, 30)),
      m_seed(addNumber(tr("&Seed:"), 0, INT_MAX, QRandomGenerator::global()->bounded(100'000))),
      m_difficulty(addChoice(tr("&Difficulty:"), {})),
      m_perPage(addNumber(tr("On &a page:"), 1, Worksheet::mostPerPage, Worksheet().perPage)),
      m_paper(addChoice(tr("&Paper:"), {"A4", "Letter"})),
      m_output(addChoice(tr("Send t&o:"),
                         {tr("Two PDF files: tasks and key"), tr("The printer, with the key last")}))
{
    m_preview->setObjectName("preview");
    m_preview->setTextFormat(Qt::PlainText);
    m_preview->setWordWrap(true);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setFixedSize(506, pageHeight);
    m_preview->setAccessibleName(tr("Preview"));
    for (const Task task : allTasks) {
        if (suits(task, m_kind))
            m_task->addItem(toQString(titleOf(task, defaultExercise(m_kind))), static_cast<int>(task));
    }
    for (const Difficulty difficulty : allDifficulties)
        m_difficulty->addItem(toQString(describe(difficulty)));
    m_source->setCurrentIndex(document.count() > 1 ? 1 : 0);
    m_paper->setCurrentIndex(QLocale::system().territory() == QLocale::UnitedStates ? 1 : 0);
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
    return {static_cast<Task>(m_task->currentData().toInt()),
            m_paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter, m_perPage->value()};
}

WorksheetDialog::Source WorksheetDialog::source() const
{
    if (!isRandom()) {
        return [entries = m_document.entries()](std::size_t most, const Progress& /*progress*/) {
            const Entries wanted = spanOf(entries).first(std::min(most, spanOf(entries).size()));
            return std::vector(wanted.begin(), wanted.end());
        };
    }
    // The size is capped because no page could show a larger maze anyway, as the preview will say.
    constexpr Cell largest{200, 200};
    const Cell last = cellsOf({largest.x, largest.y}).nearestTo(cellsOf(sizeOf(m_document.board())).last);
    return [kind = m_kind, last, task = sheet().task,
            difficulty = static_cast<Difficulty>(m_difficulty->currentIndex()),
            count = static_cast<std::size_t>(m_count->value()),
            seed = m_seed->value()](std::size_t most, const Progress& progress) {
        Random random(static_cast<std::uint64_t>(seed));
        std::vector<Entry> entries;
        while (entries.size() < std::min(most, count)
               && progress(static_cast<double>(entries.size()) / static_cast<double>(count)))
            entries.push_back({randomBoardFor(task, kind, {last.x + 1, last.y + 1}, difficulty, random)});
        return entries;
    };
}

void WorksheetDialog::refresh()
{
    showField(m_count, isRandom());
    showField(m_seed, isRandom());
    showField(m_difficulty, isRandom() && sheet().task == Task::Solve);
    m_previewTask.start(
        [make = source(), wanted = sheet(), ratio = devicePixelRatioF()](const Progress& progress) {
            return previewOf(make(static_cast<std::size_t>(wanted.perPage), progress), wanted, ratio);
        },
        [this](const Result<QImage>& image) {
            allowOk(image.has_value());
            image ? m_preview->setPixmap(QPixmap::fromImage(*image))
                  : m_preview->setText(toSentence(image.error()));
        });
}

} // namespace gridwright
