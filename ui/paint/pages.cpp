#include "ui/paint/pages.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QPrinter>

namespace gridwright {

namespace {

QSizeF sheetSizeOf(const Paper& paper, bool isTurned)
{
    const QSizeF size = QSizeF(paper.width, paper.height) * unitsPerMillimetre;
    return isTurned ? size.transposed() : size;
}

QPageLayout sheetLayoutOf(const Paper& paper, bool isTurned)
{
    const auto [shorter, longer] = std::minmax(paper.width, paper.height);
    return {QPageSize(QSizeF(shorter, longer), QPageSize::Millimeter),
            (paper.width > paper.height) != isTurned ? QPageLayout::Landscape : QPageLayout::Portrait,
            {}};
}

/// Fills the painter's device with a page. If that `liesSideways`, its top is at the sheet's left.
Status paintSheet(QPainter& painter, const Paper& paper, int index, const Page& page, bool liesSideways)
{
    const QSizeF device(painter.device()->width(), painter.device()->height());
    const QSizeF sheet = sheetSizeOf(paper, page.isTurned && !liesSideways);
    const double scale = std::min(device.width() / sheet.width(), device.height() / sheet.height());
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate((device.width() - scale * sheet.width()) / 2,
                      (device.height() - scale * sheet.height()) / 2);
    painter.scale(scale, scale);
    if (liesSideways) {
        painter.translate(0, sheet.height());
        painter.rotate(-90);
    }
    const QPointF corner =
        QPointF(paper.margin + (index % 2 == 0 ? paper.gutter : 0), paper.margin) * unitsPerMillimetre;
    const Status painted = page.paint(
        painter, bodyOf(paper, page.isTurned).translated(page.isTurned ? corner.transposed() : corner));
    painter.restore();
    return painted;
}

/// Only a file can have sheets of both orientations.
Status paintSheets(QPagedPaintDevice& device, const Pages& pages, bool turnsSheets, const Progress& progress)
{
    QPainter painter;
    const QPageRanges wanted = device.pageRanges();
    for (int index = 0; index < pages.count; ++index) {
        if (progress && !progress(1.0 * index / pages.count))
            return cancelled();
        if (!wanted.isEmpty() && !wanted.contains(index + 1))
            continue;
        const Page page = pages.at(index);
        if (turnsSheets)
            device.setPageLayout(sheetLayoutOf(pages.paper, page.isTurned));
        if (!(painter.isActive() ? device.newPage() : painter.begin(&device)))
            return failure(Message::tr("the printer could not be started"));
        if (const Status painted =
                paintSheet(painter, pages.paper, index, page, page.isTurned && !turnsSheets);
            !painted)
            return painted;
    }
    return {};
}

} // namespace

Pages Pages::followedBy(const Pages& rest) const
{
    const auto pageAt = [first = *this, rest](int index) {
        return index < first.count ? first.at(index) : rest.at(index - first.count);
    };
    return {paper, count + rest.count, pageAt, title};
}

QRectF bodyOf(const Paper& paper, bool isTurned)
{
    const QSizeF size = QSizeF(paper.width - 2 * paper.margin - paper.gutter, paper.height - 2 * paper.margin)
                        * unitsPerMillimetre;
    return {{}, isTurned ? size.transposed() : size};
}

QRectF slotOf(const QRectF& room, int count, int place)
{
    const int fewer = count <= 2 ? 1 : 2 + count / 9;
    const int more = (count + fewer - 1) / fewer;
    const auto [columns, rows] =
        room.width() > room.height() ? std::pair(more, fewer) : std::pair(fewer, more);
    const QSizeF step((room.width() + slotGap) / columns, (room.height() + slotGap) / rows);
    const int row = place / columns;
    return {room.topLeft() + QPointF(place % columns * step.width(), row * step.height()),
            step - QSizeF(slotGap, slotGap)};
}

int pageCountFor(std::size_t boards, int perPage)
{
    return (static_cast<int>(boards) + perPage - 1) / perPage;
}

Result<std::string> pdfOf(const Pages& pages, const Progress& progress)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator("Gridwright");
    pdf.setTitle(pages.title);
    pdf.setPageLayout(sheetLayoutOf(pages.paper, false));
    if (const Status painted = paintSheets(pdf, pages, pages.paper.gutter == 0, progress); !painted)
        return failure(painted);
    return buffer.data().toStdString();
}

void loadPaper(QPrinter& printer, const Paper& paper)
{
    const QPageLayout layout = sheetLayoutOf(paper, false);
    printer.setPageSize(layout.pageSize());
    printer.setPageOrientation(layout.orientation());
}

Status printPages(QPrinter& printer, const Pages& pages, const Progress& progress)
{
    printer.setFullPage(true);
    return paintSheets(printer, pages, false, progress);
}

Result<QImage> imageOfPage(const Pages& pages, int index, QSize size)
{
    // The page is drawn large and then reduced, because hairlines would vanish in a small picture.
    constexpr int leastSide = 1200;
    const Page page = pages.at(index);
    const QSize drawn = (2 * size).expandedTo({leastSide, leastSide});
    QImage image(sheetSizeOf(pages.paper, page.isTurned).scaled(drawn, Qt::KeepAspectRatio).toSize(),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    if (const Status painted = paintSheet(painter, pages.paper, index, page, false); !painted)
        return failure(painted);
    painter.end();
    return image.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace gridwright
