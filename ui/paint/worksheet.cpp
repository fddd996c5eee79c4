#include "ui/paint/worksheet.h"

#include "core/analysis.h"
#include "ui/paint/board_painter.h"
#include "ui/support/messages.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFontDatabase>
#include <QPdfWriter>

namespace gridwright {
namespace {

struct Worksheets {
    Q_DECLARE_TR_FUNCTIONS(Worksheets)
};

// Pages are laid out in 96ths of an inch.
constexpr int unitsPerInch = 96;
constexpr double gutter = 22;
constexpr double lineToWriteOn = 24;
constexpr double smallestCell = 7;

QRectF pageOf(const Worksheet& sheet)
{
    return {QPointF(), sheet.pageLayout().paintRectPixels(unitsPerInch).size()};
}

QRectF slotOf(const Worksheet& sheet, int place)
{
    const int columns = sheet.perPage <= 2 ? 1 : 2 + sheet.perPage / 9;
    const int rows = (sheet.perPage + columns - 1) / columns;
    const QSizeF step((pageOf(sheet).width() + gutter) / columns, (pageOf(sheet).height() + gutter) / rows);
    const Cell at{place % columns, place / columns};
    return {QPointF(at.x * step.width(), at.y * step.height()), step - QSizeF(gutter, gutter)};
}

/// Draws text in the largest font that fits the box, and returns the height that it took.
double write(QPainter& painter, const QRectF& box, const QString& text, QFont font, int largest,
             int flags = Qt::TextWordWrap)
{
    QRectF taken;
    for (int size = largest;
         size >= 4 && (size == largest || taken.height() > box.height() || taken.width() > box.width());
         --size) {
        font.setPixelSize(size);
        painter.setFont(font);
        taken = painter.boundingRect(box, flags, text);
    }
    painter.setPen(Qt::black);
    painter.drawText(box, flags, text);
    return taken.height();
}

void rule(QPainter& painter, double left, double right, double y)
{
    painter.setPen(QPen(Theme::print().quietInk, 0.6));
    painter.drawLine(QLineF(left, y, right, y));
}

/// Paints a variant's title, name line and instruction, and returns the room left below them.
QRectF paintHeading(QPainter& painter, QRectF slot, int number, const Worksheet& sheet, Kind kind)
{
    QFont bold;
    bold.setBold(true);
    const QString title =
        (sheet.isKey ? Worksheets::tr("Key to variant %1") : Worksheets::tr("Variant %1")).arg(number);
    const double height = write(painter, slot, title, bold, 15, Qt::TextSingleLine);
    if (!sheet.isKey) {
        const QRectF rest = slot.adjusted(painter.fontMetrics().horizontalAdvance(title) + 14, 3, 0, 0);
        write(painter, rest, Worksheets::tr("Name:"), {}, 12, Qt::TextSingleLine);
        rule(painter, rest.left() + painter.fontMetrics().horizontalAdvance(Worksheets::tr("Name:")) + 5,
             slot.right(), slot.top() + height - 2);
    }
    slot.setTop(slot.top() + height + 4);
    if (!sheet.isKey)
        slot.setTop(slot.top()
                    + write(painter, {slot.topLeft(), QSizeF(slot.width(), slot.height() / 6)},
                            toQString(instructionOf(sheet.task, defaultExercise(kind))), {}, 12));
    return slot.adjusted(0, 8, 0, 0);
}

Status paintItem(QPainter& painter, const WorksheetItem& item, const QRectF& room)
{
    const QString text = toQString(item.text);
    const bool isLong = item.isCode || text.size() > 60 || item.linesToWriteOn > 1;
    const bool isBeside = isLong && room.width() > 1.2 * room.height();
    QRectF picture = room;
    if (isBeside)
        picture.setWidth(room.width() * 0.6);
    else if (isLong)
        picture.setHeight(room.height() * 0.58);
    else if (!text.isEmpty() || item.linesToWriteOn > 0)
        picture.setHeight(room.height() - lineToWriteOn);

    const Overlays overlays{.answer = item.showsAnswer, .codes = item.showsCodes, .route = item.showsRoute};
    Viewport view = fittedViewport(item.board, overlays, picture.adjusted(0, 3, -3, 0), 60);
    if (view.cellSize < smallestCell)
        return failure(
            Message::tr("its cells would be under 2 mm; put fewer boards on a page, or take a smaller maze"));
    const QRectF board = view.rectOf(cellsOf(extentOf(item.board, overlays)));
    view.origin.ry() -= board.top() - picture.top() - 3;
    const auto analysis = item.showsRoute ? std::optional(analyzeBoard(item.board).value()) : std::nullopt;
    painter.setFont({});
    Canvas canvas(painter, view, Theme::print(), picture.adjusted(-gutter, -gutter, gutter, gutter));
    paintBoard(canvas, item.board, {.overlays = overlays, .analysis = analysis ? &*analysis : nullptr});

    const QRectF rest =
        isBeside ? room.adjusted(picture.width() + 12, 0, 0, 0)
                 : room.adjusted(0, board.height() + labelMargins(item.board, overlays).bottom() + 3, 0, 0);
    if (item.isCode)
        write(painter, rest, text, QFontDatabase::systemFont(QFontDatabase::FixedFont), 18, Qt::AlignHCenter);
    else if (!text.isEmpty())
        write(painter, rest, QString(text).replace(" - ", "\u00A0-\u2060\u00A0"), {}, 13);
    const double spacing =
        std::clamp(rest.height() / std::max(item.linesToWriteOn, 1), 0.7 * lineToWriteOn, lineToWriteOn);
    for (int line = 1; line <= item.linesToWriteOn && line * spacing <= rest.height() + 1; ++line)
        rule(painter, rest.left(), rest.right(), rest.top() + line * spacing);
    return {};
}

/// `turnPage` is called before each page but the first.
Status paintVariants(QPainter& painter, Entries entries, const Worksheet& sheet,
                     const std::function<void()>& turnPage, const Progress& progress)
{
    if (entries.size() > Worksheet::mostVariants)
        return failure(
            Message::tr("a worksheet takes up to %1 boards; split the file").arg(Worksheet::mostVariants));
    for (int index = 0; const Entry& entry : entries) {
        if (progress && !progress(index / static_cast<double>(entries.size())))
            return cancelled();
        if (index > 0 && index % sheet.perPage == 0)
            turnPage();
        const QRectF slot = slotOf(sheet, index++ % sheet.perPage);
        const Result<WorksheetItem> item = worksheetItemOf(sheet.task, entry.board, sheet.isKey);
        const Status painted =
            item ? paintItem(painter, *item, paintHeading(painter, slot, index, sheet, kindOf(entry.board)))
                 : failure(item);
        if (!painted)
            return failure(Message::tr("board %1: %2").arg(index).arg(painted.error().message));
    }
    return {};
}

void scaleToPage(QPainter& painter, const Worksheet& sheet)
{
    const QRectF page = pageOf(sheet);
    const double scale =
        std::min(painter.device()->width() / page.width(), painter.device()->height() / page.height());
    painter.scale(scale, scale);
}

} // namespace

QPageLayout Worksheet::pageLayout() const
{
    return {QPageSize(paper), QPageLayout::Portrait, {14, 14, 14, 14}, QPageLayout::Millimeter};
}

Result<std::string> worksheetPdf(Entries entries, const Worksheet& sheet, const Progress& progress)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator("Gridwright");
    pdf.setPageLayout(sheet.pageLayout());
    QPainter painter(&pdf);
    scaleToPage(painter, sheet);
    if (const Status painted = paintVariants(
            painter, entries, sheet, [&pdf] { pdf.newPage(); }, progress);
        !painted)
        return failure(painted);
    painter.end();
    return buffer.data().toStdString();
}

Result<QImage> firstPageOf(Entries entries, const Worksheet& sheet, int height)
{
    // The page is drawn at full size and then reduced, because hairlines would vanish in a small picture.
    const QPageLayout layout = sheet.pageLayout();
    QImage image(layout.fullRectPixels(unitsPerInch).size(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.translate(layout.paintRectPixels(unitsPerInch).topLeft());
    if (const Status painted = paintVariants(
            painter, entries.first(std::min(entries.size(), static_cast<std::size_t>(sheet.perPage))), sheet,
            {}, {});
        !painted)
        return failure(painted);
    painter.end();
    return image.scaledToHeight(height, Qt::SmoothTransformation);
}

Status printWithKey(QPagedPaintDevice& device, Entries entries, Worksheet sheet)
{
    QPainter painter;
    if (!painter.begin(&device))
        return failure(Message::tr("the printer could not be started"));
    scaleToPage(painter, sheet);
    const auto turnPage = [&device] { device.newPage(); };
    if (const Status painted = paintVariants(painter, entries, sheet, turnPage, {}); !painted)
        return painted;
    turnPage();
    sheet.isKey = true;
    return paintVariants(painter, entries, sheet, turnPage, {});
}

} // namespace gridwright
