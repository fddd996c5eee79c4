#include "ui/book/sheet_dialog.h"

#include "core/support/messages.h"
#include "ui/editor/model/document.h"
#include "ui/editor/style/widget_role.h"

#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QSpinBox>

namespace gridwright {
namespace {

constexpr int pageHeight = 320;
constexpr int pageGap = 10;

Result<QImage> previewOf(Entries entries, const Worksheet& sheet, double pixelRatio)
{
    const int height = qRound(pageHeight * pixelRatio);
    const Result<QImage> page = firstPageOf(entries, sheet, height);
    const Result<QImage> key = page ? firstPageOf(entries, sheet.key(), height) : page;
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

SheetDialog::SheetDialog(const QString& title, QWidget* parent)
    : FormDialog(title, parent), m_preview(addBeside(new QLabel))
{
    m_preview->setObjectName("preview");
    setRole(*m_preview, WidgetRole::Preview);
    m_preview->setTextFormat(Qt::PlainText);
    m_preview->setWordWrap(true);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setFixedSize(520, pageHeight + 20);
    m_preview->setAccessibleName(tr("Preview"));
}

void SheetDialog::addPageFields(int perPage, const QString& asFiles)
{
    m_perPage = addNumber(tr("On &a page:"), 1, Worksheet::mostPerPage, perPage);
    m_paper = addChoice(tr("&Paper:"), {"A4", "Letter"});
    m_paper->setCurrentIndex(QLocale::system().territory() == QLocale::UnitedStates ? 1 : 0);
    m_output = addChoice(tr("Send t&o:"), {asFiles, tr("The printer, with the key last")});
}

bool SheetDialog::isForPrinter() const
{
    return m_output->currentIndex() == 1;
}

Worksheet SheetDialog::blankSheet(Task task) const
{
    return {task, m_paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter, m_perPage->value()};
}

SheetDialog::Source SheetDialog::boardsOf(const Document& document)
{
    return [entries = document.entries()](std::size_t most, const Progress& /*progress*/) {
        const Entries wanted = spanOf(entries).first(std::min(most, spanOf(entries).size()));
        return std::vector(wanted.begin(), wanted.end());
    };
}

SheetDialog::Source
SheetDialog::randomBoards(std::size_t count, int seed,
                          std::function<Result<Entry>(std::size_t, Random&, const Progress&)> make)
{
    return [count, seed, make = std::move(make)](std::size_t most,
                                                 const Progress& progress) -> Result<std::vector<Entry>> {
        Random random(static_cast<std::uint64_t>(seed));
        // Each run has a maker of its own, since a maker may remember what it has made.
        const auto maker = make;
        std::vector<Entry> entries;
        while (entries.size() < std::min(most, count)) {
            const Progress own = partOf(progress, entries.size(), count);
            Result<Entry> entry = own(0) ? maker(entries.size(), random, own) : cancelled();
            if (!entry)
                return failure(entry);
            entries.push_back(std::move(*entry));
        }
        return entries;
    };
}

void SheetDialog::refreshPreview()
{
    m_task.start(
        [make = source(), wanted = sheet(), ratio = devicePixelRatioF()](const Progress& progress) {
            const Result<std::vector<Entry>> entries =
                make(static_cast<std::size_t>(wanted.key().perPage), progress);
            return entries ? previewOf(*entries, wanted, ratio) : failure(entries);
        },
        [this](const Result<QImage>& image) {
            allowOk(image.has_value());
            image ? m_preview->setPixmap(QPixmap::fromImage(*image))
                  : m_preview->setText(toSentence(image.error()));
        });
}

} // namespace gridwright
