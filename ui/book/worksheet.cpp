#include "ui/book/worksheet.h"

#include "core/support/messages.h"
#include "core/teach/puzzles.h"
#include "ui/book/page_text.h"
#include "ui/book/task_painter.h"
#include "ui/paint/picture_layout.h"
#include "ui/paint/theme.h"

#include <QCoreApplication>

namespace gridwright {

namespace {

struct Worksheets {
    Q_DECLARE_TR_FUNCTIONS(Worksheets)
};

/// Paints the lines for the class and the date, with the set's number, and returns the room left below them.
QRectF paintClassAndDate(QPainter& painter, const QRectF& slot, const Worksheet& sheet)
{
    const QSizeF third(std::min(slot.width() / 3, 150.0), 20);
    paintBlank(painter, {slot.topLeft(), third - QSizeF(10, 0)}, Worksheets::tr("Class:"));
    paintBlank(painter, {slot.topLeft() + QPointF(third.width(), 0), third}, Worksheets::tr("Date:"));
    if (sheet.setNumber)
        writeFitted(painter, {QPointF(slot.right() - third.width() + 4, slot.top()), third - QSizeF(4, 0)},
                    Worksheets::tr("Set %1").arg(*sheet.setNumber), {}, 11,
                    Qt::TextSingleLine | Qt::AlignRight);
    return slot.adjusted(0, third.height() + 3, 0, 0);
}

/// Dashes run along the gaps above a variant and to its left.
void paintCutLines(QPainter& painter, const QRectF& room, const QRectF& slot)
{
    const QRectF around = slot.adjusted(-slotGap / 2, -slotGap / 2, slotGap / 2, slotGap / 2) & room;
    painter.setPen(QPen(Theme::print().quietInk, 0.5, Qt::DashLine));
    if (slot.left() > room.left())
        painter.drawLine(around.topLeft(), around.bottomLeft());
    if (slot.top() > room.top())
        painter.drawLine(around.topLeft(), around.topRight());
}

/// Paints a variant's title, name line and instruction, and returns the room left below them.
QRectF paintVariantHeading(QPainter& painter, QRectF slot, int number, const Worksheet& sheet,
                           const Entry& entry)
{
    const QString title =
        (sheet.isKey ? Worksheets::tr("Key to variant %1") : Worksheets::tr("Variant %1")).arg(number);
    const double height = writeFitted(painter, slot, title, boldFont(), 15, Qt::TextSingleLine);
    if (!sheet.isKey)
        paintBlank(painter, slot.adjusted(painter.fontMetrics().horizontalAdvance(title) + 14, 3, 0, 0),
                   Worksheets::tr("Name:"));
    slot.setTop(slot.top() + height + 4);
    if (!sheet.isKey)
        slot = paintClassAndDate(painter, slot.adjusted(0, 2, 0, 0), sheet);
    if (const QString own = printable(entry.caption.title).left(longestTitle); !own.isEmpty())
        slot.setTop(slot.top() + writeFitted(painter, {slot.topLeft(), QSizeF(slot.width(), 52)}, own, {}, 13)
                    + 4);
    if (!sheet.isKey) {
        const QString words = sheet.wording.isEmpty()
                                  ? toQString(instructionOf(sheet.task, defaultExercise(kindOf(entry.board))))
                                  : sheet.wording;
        slot.setTop(
            slot.top()
            + writeFitted(painter, {slot.topLeft(), QSizeF(slot.width(), slot.height() / 5)}, words, {}, 12));
    }
    return slot.adjusted(0, 8, 0, 0);
}

Status paintVariants(Entries entries, const Worksheet& sheet, int page, QPainter& painter, const QRectF& body)
{
    const QString heading = sheet.isKey && sheet.setNumber
                                ? Worksheets::tr("Key to set %1").arg(*sheet.setNumber)
                                : sheet.heading;
    paintPageHeading(painter, body, heading);
    const QRectF room = belowHeading(body, heading);
    for (int place = 0, index = page * sheet.perPage; place < sheet.perPage && index < std::ssize(entries);
         ++place, ++index) {
        const Entry& entry = entries[static_cast<std::size_t>(index)];
        const QRectF slot = slotOf(room, sheet.perPage, place);
        if (!sheet.isKey)
            paintCutLines(painter, room, slot);
        const Result<WorksheetItem> item = worksheetItemOf(sheet.task, entry.board, sheet.isKey);
        const Status painted =
            item ? paintTask(painter, *item, paintVariantHeading(painter, slot, index + 1, sheet, entry))
                 : failure(item);
        if (!painted)
            return failure(Message::tr("board %1: %2").arg(index + 1).arg(painted.error().message));
    }
    return {};
}

} // namespace

Worksheet Worksheet::key() const
{
    Worksheet answers = *this;
    answers.isKey = true;
    answers.perPage = perPage == 1 ? 6 : BookDesign::mostPerPage;
    return answers;
}

Status checkWorksheet(Entries entries, const Worksheet& sheet, const Progress& progress)
{
    if (entries.size() > mostPrintedBoards)
        return failure(
            Message::tr("a worksheet takes up to %1 boards; split the file").arg(mostPrintedBoards));
    const bool suitsAll =
        std::ranges::all_of(entries, [&sheet](const Entry& entry) { return suits(sheet.task, entry.board); });
    return suitsAll && (sheet.task == Task::Route || sheet.task == Task::Solve)
               ? checkPuzzles(entries, progress)
               : Status();
}

Pages pagesOfWorksheet(Entries entries, const Worksheet& sheet)
{
    const auto pageAt = [=](int index) {
        return Page{std::bind_front(paintVariants, entries, sheet, index)};
    };
    return {sheet.paper, pageCountFor(entries.size(), sheet.perPage), pageAt, sheet.heading};
}

} // namespace gridwright
