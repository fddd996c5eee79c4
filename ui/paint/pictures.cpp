#include "ui/paint/pictures.h"

#include "core/analysis.h"
#include "ui/paint/board_painter.h"
#include "ui/paint/painters.h"
#include "ui/support/messages.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <algorithm>

namespace gridwright {
namespace {

constexpr int largestCell = 64;
constexpr int usualImageSide = 4096;
static_assert(usualImageSide / codesFrom == longestImageWithCodes);
constexpr int mostImageSide = 8400;
constexpr std::size_t mostDrawnCells = std::size_t{512} * 512;
constexpr std::size_t mostPdfPages = 2000;

/// A board with its labels and title, at one cell size.
class PictureLayout {
public:
    PictureLayout(const Entry& entry, Overlays overlays, int cellSize) : m_entry(entry), m_overlays(overlays)
    {
        constexpr int margin = 22;
        const Size extent = extentOf(entry.board, overlays);
        const QMarginsF around =
            labelMargins(entry.board, overlays)
            + QMarginsF(8, margin + (entry.caption.title.empty() ? 0 : titleHeight), margin, 8);
        const QRectF board(around.left(), around.top(), extent.width * cellSize, extent.height * cellSize);
        m_view = Viewport::fitting(extent, hasYUp(entry.board), board);
        m_size = (board + around).size().toSize();
    }

    QSize size() const { return m_size; }

    void paint(QPainter& painter, const Theme& theme, const Annotations* notes) const
    {
        Canvas canvas(painter, m_view, theme, QRectF({}, m_size));
        canvas.fill(canvas.area, theme.paper);
        const auto analysis =
            m_overlays.needsAnalysis() ? std::optional(analyzeBoard(m_entry.board).value()) : std::nullopt;
        paintBoard(canvas, m_entry.board,
                   {.overlays = m_overlays, .analysis = analysis ? &*analysis : nullptr, .notes = notes});

        QString title = toQString(m_entry.caption.title);
        title.removeIf([](QChar c) {
            return c.category() == QChar::Other_Control || c.isNonCharacter();
        }); // XML has no way to hold them
        QFont font = painter.font();
        font.setPixelSize(titleHeight / 2);
        font.setBold(true);
        if (!title.isEmpty()) {
            canvas.text({m_size.width() / 2.0, titleHeight * 0.8},
                        QFontMetrics(font).elidedText(title, Qt::ElideRight, m_size.width() - 16),
                        font.pixelSize(), theme.ink, true);
        }
    }

private:
    static constexpr int titleHeight = 36;

    const Entry& m_entry;
    Overlays m_overlays;
    Viewport m_view;
    QSize m_size;
};

int longestSide(const Entry& entry)
{
    return std::max(sizeOf(entry.board).width, sizeOf(entry.board).height);
}

/// Large mazes get smaller cells, so that their labels stay legible.
PictureLayout vectorLayout(const Entry& entry, Overlays overlays)
{
    return {entry, overlays,
            std::clamp(1600 / longestSide(entry), overlays.codes ? codesFrom : 12, largestCell)};
}

Status checkDrawable(const Entry& entry)
{
    if (sizeOf(entry.board).area() <= mostDrawnCells)
        return {};
    return failure(
        Message::tr(
            "a %1 has too many lines for SVG, PDF or paper, whose limit is 262,144 cells; make a PNG instead")
            .arg(describe(entry.board)),
        Diagnostic::Topic::Limit);
}

Status writePng(const Entry& entry, Overlays overlays, const Annotations* notes, QIODevice& out)
{
    const Result<QImage> image = renderImage(entry, overlays, notes);
    if (!image)
        return failure(image);
    return image->save(&out, "PNG") ? Status{} : outOfMemory();
}

Status writeSvg(const Entry& entry, Overlays overlays, const Annotations* notes, QIODevice& out)
{
    if (const Status drawable = checkDrawable(entry); !drawable)
        return drawable;
    const PictureLayout layout = vectorLayout(entry, overlays);
    QSvgGenerator svg;
    svg.setOutputDevice(&out);
    svg.setSize(layout.size());
    svg.setViewBox(QRect({}, layout.size()));
    svg.setResolution(96);
    svg.setTitle(toQString(describe(entry.board)));
    svg.setDescription("Gridwright");
    QPainter painter(&svg);
    layout.paint(painter, Theme::light(), notes);
    return {};
}

Status writePdf(Entries entries, Overlays overlays, const Annotations* notes, QIODevice& out,
                const Progress& progress)
{
    if (const Status sensible = checkPages(entries, mostPdfPages); !sensible)
        return sensible;
    QPdfWriter pdf(&out);
    pdf.setCreator("Gridwright");
    pdf.setPageLayout(
        {QPageSize(QPageSize::A4), QPageLayout::Portrait, {15, 15, 15, 15}, QPageLayout::Millimeter});
    return paintPages(pdf, entries, overlays, progress, notes);
}

} // namespace

std::optional<PictureType> pictureTypeOf(std::string_view extension)
{
    constexpr std::array<std::string_view, 3> extensions{"png", "svg", "pdf"};
    const auto* found = std::ranges::find(extensions, extension);
    return found == extensions.end() ? std::nullopt
                                     : std::optional(static_cast<PictureType>(found - extensions.begin()));
}

Result<QImage> renderImage(const Entry& entry, Overlays overlays, const Annotations* notes)
{
    // A wall and a passage need a pixel each, and the graph between them two more.
    const PictureLayout layout(
        entry, overlays,
        std::clamp(usualImageSide / longestSide(entry), overlays.answer ? 4 : 2, largestCell));
    if (std::max(layout.size().width(), layout.size().height()) > mostImageSide) {
        return failure(
            Message::tr(
                "with its graph, a %1 would need a picture over %2 pixels a side; leave the graph out")
                .arg(describe(entry.board))
                .arg(mostImageSide),
            Diagnostic::Topic::Limit);
    }
    QImage image(layout.size(), QImage::Format_RGB32);
    if (image.isNull())
        return outOfMemory();
    QPainter painter(&image);
    layout.paint(painter, Theme::light(), notes);
    painter.end();
    return image;
}

QImage withWordsBelow(const QImage& picture, const QString& words)
{
    constexpr int margin = 16;
    constexpr int leastWidth = 520;
    QFont font;
    font.setPixelSize(16);
    const int width = std::max(picture.width(), leastWidth);
    const QRect box = QFontMetrics(font).boundingRect(margin, picture.height(), width - 2 * margin, 0,
                                                      Qt::TextWordWrap, words);
    QImage image(width, box.bottom() + margin, QImage::Format_RGB32);
    image.fill(Theme::light().paper);
    QPainter painter(&image);
    painter.drawImage((width - picture.width()) / 2, 0, picture);
    painter.setFont(font);
    painter.setPen(Theme::light().ink);
    painter.drawText(box, Qt::TextWordWrap, words);
    return image;
}

Result<std::string> renderFile(Entries entries, PictureType type, Overlays overlays, const Progress& progress,
                               const Annotations* notes)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    Status written;
    switch (type) {
    case PictureType::Png: written = writePng(entries.front(), overlays, notes, buffer); break;
    case PictureType::Svg: written = writeSvg(entries.front(), overlays, notes, buffer); break;
    case PictureType::Pdf: written = writePdf(entries, overlays, notes, buffer, progress); break;
    }
    if (!written)
        return failure(written);
    return buffer.data().toStdString();
}

Status checkPages(Entries entries, std::size_t mostPages)
{
    std::size_t cells = 0;
    for (const Entry& entry : entries) {
        if (const Status drawable = checkDrawable(entry); !drawable)
            return drawable;
        cells += sizeOf(entry.board).area();
    }
    if (entries.size() <= mostPages && cells <= 8 * mostDrawnCells)
        return {};
    return failure(
        Message::tr(
            "%n page(s) would pass the limit of %1 pages or 2 million cells; pick one board, or split the file",
            nullptr, static_cast<int>(entries.size()))
            .arg(mostPages),
        Diagnostic::Topic::Limit);
}

Status paintPages(QPagedPaintDevice& device, Entries entries, Overlays overlays, const Progress& progress,
                  const Annotations* notes)
{
    constexpr double mostMagnified = 1.3;
    QPainter painter;
    if (!painter.begin(&device))
        return failure(Message::tr("the printer could not be started"));
    for (const Entry& entry : entries) {
        const auto done = static_cast<double>(&entry - entries.data());
        if (progress && !progress(done / static_cast<double>(entries.size())))
            return cancelled();
        if (done > 0)
            device.newPage();

        const PictureLayout layout = vectorLayout(entry, overlays);
        const QSizeF size = layout.size();
        const double scale = std::min({device.width() / size.width(), device.height() / size.height(),
                                       mostMagnified * device.logicalDpiX() / 96});
        painter.save();
        painter.translate((device.width() - size.width() * scale) / 2, 0);
        painter.scale(scale, scale);
        layout.paint(painter, Theme::print(), notes);
        painter.restore();
    }
    return {};
}

} // namespace gridwright
