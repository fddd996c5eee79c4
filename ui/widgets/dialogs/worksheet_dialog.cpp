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
      m_task(addField(tr("&Task:"), new QComboBox)),
      m_source(addField(tr("&Boards:"), new QComboBox)),
      m_count(addField(tr("&Variants:"), new QSpinBox)),
      m_seed(addField(tr("&Seed:"), new QSpinBox)),
      m_difficulty(addField(tr("&Difficulty:"), new QComboBox)),
      m_perPage(addField(tr("On &a page:"), new QSpinBox)),
      m_paper(addField(tr("&Paper:"), new QComboBox)),
      m_output(addField(tr("Send t&o:"), new QComboBox))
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
    m_source->addItems({tr("Random, like this one: %1").arg(toQString(describe(document.board()))),
                        tr("Those of this document")});
    m_source->setCurrentIndex(document.count() > 1 ? 1 : 0);
    m_count->setRange(1, static_cast<int>(Worksheet::mostVariants));
    m_count->setValue(30);
    m_seed->setRange(0, std::numeric_limits<int>::max());
    m_seed->setValue(QRandomGenerator::global()->bounded(100'000));
    for (const Difficulty difficulty : allDifficulties)
        m_difficulty->addItem(toQString(describe(difficulty)));
    m_perPage->setRange(1, Worksheet::mostPerPage);
    m_perPage->setValue(Worksheet().perPage);
    m_paper->addItems({"A4", "Letter"});
    m_paper->setCurrentIndex(QLocale::system().territory() == QLocale::UnitedStates ? 1 : 0);
    m_output->addItems({tr("Two PDF files: tasks and key"), tr("The printer, with the key last")});

    for (const QComboBox* choice : {m_task, m_source, m_difficulty, m_paper})
        connect(choice, &QComboBox::currentIndexChanged, this, &WorksheetDialog::refresh);
    for (const QSpinBox* number : {m_count, m_seed, m_perPage})
        connect(number, &QSpinBox::valueChanged, this, &WorksheetDialog::refresh);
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
    // No page could show a larger maze, and the attempt says so.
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
