#include "ui/book/worksheet.h"

#include "core/analysis.h"
#include "core/support/messages.h"
#include "ui/paint/board_painter.h"
#include "ui/paint/picture_layout.h"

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

constexpr double headingHeight = 52;
constexpr double footHeight = 26;

QString headingOf(const Worksheet& sheet)
{
    if (sheet.isKey && sheet.setNumber)
        return Worksheets::tr("Key to set %1").arg(*sheet.setNumber);
    if (!sheet.isKey || !sheet.isPlain)
        return sheet.heading;
    return sheet.heading.isEmpty() ? Worksheets::tr("Solutions")
                                   : Worksheets::tr("%1: solutions").arg(sheet.heading);
}

QRectF slotOf(const Worksheet& sheet, int place)
{
    const QRectF room = pageOf(sheet).adjusted(0, headingOf(sheet).isEmpty() ? 0 : headingHeight, 0,
                                               sheet.isPlain ? -footHeight : 0);
    const int columns = sheet.perPage <= 2 ? 1 : 2 + sheet.perPage / 9;
    const int rows = (sheet.perPage + columns - 1) / columns;
    const QSizeF step((room.width() + gutter) / columns, (room.height() + gutter) / rows);
    const Cell at{place % columns, place / columns};
    return {room.topLeft() + QPointF(at.x * step.width(), at.y * step.height()),
            step - QSizeF(gutter, gutter)};
}

/// Draws text in the largest font that fits the box, and returns the height that it took.
double write(QPainter& painter, const QRectF& box, const QString& text, QFont font, int largest,
             int flags = Qt::TextWordWrap)
{
    // Qt measures nothing while there is no pen.
    painter.setPen(Qt::black);
    QRectF taken;
    for (int size = largest;
         size >= 4 && (size == largest || taken.height() > box.height() || taken.width() > box.width());
         --size) {
        font.setPixelSize(size);
        painter.setFont(font);
        taken = painter.boundingRect(box, flags, text);
    }
    painter.drawText(box, flags, text);
    return taken.height();
}

void rule(QPainter& painter, double left, double right, double y)
{
    painter.setPen(QPen(Theme::print().quietInk, 0.6));
    painter.drawLine(QLineF(left, y, right, y));
}

void paintHeadAndFoot(QPainter& painter, const Worksheet& sheet, int pageNumber)
{
    const QRectF page = pageOf(sheet);
    QFont bold;
    bold.setBold(true);
    write(painter, {page.topLeft(), QSizeF(page.width(), headingHeight - 8)}, headingOf(sheet), bold, 26,
          Qt::AlignHCenter | Qt::TextWordWrap);
    if (sheet.isPlain)
        write(painter, page.adjusted(0, page.height() - footHeight, 0, 0), QString::number(pageNumber), {},
              13, Qt::AlignHCenter | Qt::AlignBottom);
}

/// Paints a board's own title, and returns the room left below it.
QRectF paintTitle(QPainter& painter, const QRectF& slot, const QString& title, const QFont& font, int size,
                  Qt::Alignment alignment)
{
    constexpr qsizetype longestTitle = 200;
    const QRectF box(slot.topLeft(), QSizeF(slot.width(), 4 * size));
    return slot.adjusted(0,
                         write(painter, box, title.left(longestTitle), font, size,
                               static_cast<int>(alignment.toInt()) | Qt::TextWordWrap)
                             + 4,
                         0, 0);
}

void paintBlank(QPainter& painter, const QRectF& box, const QString& label)
{
    const double height = write(painter, box, label, {}, 12, Qt::TextSingleLine);
    rule(painter, box.left() + painter.fontMetrics().horizontalAdvance(label) + 5, box.right(),
         box.top() + height);
}

/// Paints the lines for the class and the date, with the set's number, and returns the room left below them.
QRectF paintClassAndDate(QPainter& painter, const QRectF& slot, const Worksheet& sheet)
{
    const QSizeF third(std::min(slot.width() / 3, 150.0), 20);
    paintBlank(painter, {slot.topLeft(), third - QSizeF(10, 0)}, Worksheets::tr("Class:"));
    paintBlank(painter, {slot.topLeft() + QPointF(third.width(), 0), third}, Worksheets::tr("Date:"));
    if (sheet.setNumber)
        write(painter, {QPointF(slot.right() - third.width() + 4, slot.top()), third - QSizeF(4, 0)},
              Worksheets::tr("Set %1").arg(*sheet.setNumber), {}, 11, Qt::TextSingleLine | Qt::AlignRight);
    return slot.adjusted(0, third.height() + 3, 0, 0);
}

/// Dashes run along the gutters above a variant and to its left.
void paintCutLines(QPainter& painter, const Worksheet& sheet, const QRectF& slot)
{
    const QRectF around = slot.adjusted(-gutter / 2, -gutter / 2, gutter / 2, gutter / 2) & pageOf(sheet);
    painter.setPen(QPen(Theme::print().quietInk, 0.5, Qt::DashLine));
    if (slot.left() > slotOf(sheet, 0).left())
        painter.drawLine(around.topLeft(), around.bottomLeft());
    if (slot.top() > slotOf(sheet, 0).top())
        painter.drawLine(around.topLeft(), around.topRight());
}

/// Paints a variant's title, name line and instruction, and returns the room left below them.
QRectF paintHeading(QPainter& painter, QRectF slot, int number, const Worksheet& sheet, const Entry& entry)
{
    QFont bold;
    bold.setBold(true);
    const QString own = printable(entry.caption.title);
    if (sheet.isPlain)
        return paintTitle(painter, slot, QString::number(number) + (own.isEmpty() ? own : ". " + own), bold,
                          sheet.perPage <= 2 ? 18 : 13, Qt::AlignHCenter);

    const QString title =
        (sheet.isKey ? Worksheets::tr("Key to variant %1") : Worksheets::tr("Variant %1")).arg(number);
    const double height = write(painter, slot, title, bold, 15, Qt::TextSingleLine);
    if (!sheet.isKey) {
        paintBlank(painter, slot.adjusted(painter.fontMetrics().horizontalAdvance(title) + 14, 3, 0, 0),
                   Worksheets::tr("Name:"));
        paintCutLines(painter, sheet, slot);
    }
    slot.setTop(slot.top() + height + 4);
    if (!sheet.isKey)
        slot = paintClassAndDate(painter, slot.adjusted(0, 2, 0, 0), sheet);
    if (!own.isEmpty())
        slot = paintTitle(painter, slot, own, {}, 13, Qt::AlignLeft);
    if (!sheet.isKey)
        slot.setTop(slot.top()
                    + write(painter, {slot.topLeft(), QSizeF(slot.width(), slot.height() / 5)},
                            sheet.wording.isEmpty()
                                ? toQString(instructionOf(sheet.task, defaultExercise(kindOf(entry.board))))
                                : sheet.wording,
                            {}, 12));
    return slot.adjusted(0, 8, 0, 0);
}

Failure cellsTooSmall()
{
    return failure(
        Message::tr("its cells would be under 2 mm; put fewer boards on a page, or take a smaller maze"));
}

/// Fills the room with the board alone. A key may have smaller cells, since nobody draws in it.
Status paintPlainItem(QPainter& painter, const WorksheetItem& item, const QRectF& room)
{
    const Overlays overlays{
        .answer = item.showsAnswer, .codes = item.showsCodes, .labels = false, .route = item.showsRoute};
    const Look look{Look::Style::Plain};
    const Viewport view = fittedWithOverhang(item.board, overlays, look, room, 110);
    if (view.cellSize < (item.showsRoute ? 1 : smallestCell))
        return cellsTooSmall();
    const auto analysis = item.showsRoute ? std::optional(analyzeBoard(item.board).value()) : std::nullopt;
    // The route is in colour, which a black printer turns to a grey that differs from the walls.
    const Theme theme =
        Look{.route = item.showsRoute ? Theme::light().trouble.rgb() : Theme::print().route.rgb()}.appliedTo(
            Theme::print());
    painter.setFont({});
    Canvas canvas(painter, view, theme, room.adjusted(-gutter, -gutter, gutter, gutter));
    paintBoard(canvas, item.board,
               {.overlays = overlays, .analysis = analysis ? &*analysis : nullptr, .look = look});
    return {};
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
        picture.setHeight(room.height() * (item.isCode && text.contains(' ') ? 0.4 : 0.58));
    else if (!text.isEmpty() || item.linesToWriteOn > 0)
        picture.setHeight(room.height() - lineToWriteOn);

    const Overlays overlays{.answer = item.showsAnswer, .codes = item.showsCodes, .route = item.showsRoute};
    Viewport view = fittedViewport(item.board, overlays, picture.adjusted(3, 3, -3, 0), 60);
    if (view.cellSize < (item.showsAnswer || item.showsRoute || item.showsCodes ? 1 : smallestCell))
        return cellsTooSmall();
    const QRectF board = view.rectOf(cellsOf(extentOf(item.board, overlays)));
    view.origin.ry() -= board.top() - picture.top() - 3;
    const auto analysis = item.showsRoute ? std::optional(analyzeBoard(item.board).value()) : std::nullopt;
    painter.setFont({});
    Canvas canvas(painter, view, Theme::print(), picture.adjusted(-gutter, -gutter, gutter, gutter));
    paintBoard(
        canvas, item.board,
        {.overlays = overlays, .analysis = analysis ? &*analysis : nullptr, .look = {Look::Style::Grid}});

    const QRectF rest =
        isBeside ? room.adjusted(picture.width() + 12, 0, 0, 0)
                 : room.adjusted(0, board.height() + labelMargins(item.board, overlays).bottom() + 3, 0, 0);
    if (item.isCode)
        write(painter, rest, text, QFontDatabase::systemFont(QFontDatabase::FixedFont), 18,
              text.contains(' ') ? Qt::AlignLeft : Qt::AlignHCenter);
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
                     const std::function<void()>& turnPage, const Progress& progress, int firstPage = 1)
{
    if (entries.size() > Worksheet::mostVariants)
        return failure(
            Message::tr("a worksheet takes up to %1 boards; split the file").arg(Worksheet::mostVariants));
    for (int index = 0; const Entry& entry : entries) {
        if (progress && !progress(index / static_cast<double>(entries.size())))
            return cancelled();
        if (index > 0 && index % sheet.perPage == 0)
            turnPage();
        if (index % sheet.perPage == 0)
            paintHeadAndFoot(painter, sheet, firstPage + index / sheet.perPage);
        const QRectF slot = slotOf(sheet, index++ % sheet.perPage);
        const Result<WorksheetItem> item = worksheetItemOf(sheet.task, entry.board, sheet.isKey);
        const auto paint = sheet.isPlain && (sheet.task == Task::Route || sheet.task == Task::Solve)
                               ? paintPlainItem
                               : paintItem;
        const Status painted =
            item ? paint(painter, *item, paintHeading(painter, slot, index, sheet, entry)) : failure(item);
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

Result<std::string> pdfOf(const Worksheet& sheet, const std::function<Status(QPdfWriter&)>& paint)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator("Gridwright");
    pdf.setTitle(sheet.heading);
    pdf.setPageLayout(sheet.pageLayout());
    const Status painted = paint(pdf);
    return painted ? Result<std::string>(buffer.data().toStdString()) : failure(painted);
}

} // namespace

Worksheet Worksheet::key() const
{
    Worksheet answers = *this;
    answers.isKey = true;
    answers.perPage = perPage == 1 ? 6 : mostPerPage;
    return answers;
}

QPageLayout Worksheet::pageLayout() const
{
    return {QPageSize(paper), QPageLayout::Portrait, {14, 14, 14, 14}, QPageLayout::Millimeter};
}

Result<std::string> worksheetPdf(Entries entries, const Worksheet& sheet, const Progress& progress)
{
    return pdfOf(sheet, [&](QPdfWriter& pdf) {
        QPainter painter(&pdf);
        scaleToPage(painter, sheet);
        return paintVariants(painter, entries, sheet, [&pdf] { pdf.newPage(); }, progress);
    });
}

Result<std::string> pdfWithKey(Entries entries, const Worksheet& sheet, const Progress& progress)
{
    return pdfOf(sheet, [&](QPdfWriter& pdf) { return printWithKey(pdf, entries, sheet, progress); });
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

Status printWithKey(QPagedPaintDevice& device, Entries entries, const Worksheet& sheet,
                    const Progress& progress)
{
    QPainter painter;
    if (!painter.begin(&device))
        return failure(Message::tr("the printer could not be started"));
    scaleToPage(painter, sheet);
    const auto turnPage = [&device] { device.newPage(); };
    if (const Status painted = paintVariants(painter, entries, sheet, turnPage, partOf(progress, 0, 2));
        !painted)
        return painted;
    turnPage();
    const int pages = (static_cast<int>(entries.size()) + sheet.perPage - 1) / sheet.perPage;
    return paintVariants(painter, entries, sheet.key(), turnPage, partOf(progress, 1, 2), pages + 1);
}

} // namespace gridwright
