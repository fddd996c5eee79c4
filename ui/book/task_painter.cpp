#include "ui/book/task_painter.h"

#include "core/analysis.h"
#include "core/support/messages.h"
#include "ui/book/page_text.h"
#include "ui/paint/board_painter.h"
#include "ui/paint/pages.h"

#include <QFontDatabase>

namespace gridwright {

Failure cellsTooSmall()
{
    return failure(
        Message::tr("its cells would be under 2 mm; put fewer boards on a page, or take a smaller maze"));
}

Status paintTask(QPainter& painter, const WorksheetItem& item, const QRectF& room)
{
    constexpr double lineToWriteOn = 24;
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
    Canvas canvas(painter, view, Theme::print(), picture.adjusted(-slotGap, -slotGap, slotGap, slotGap));
    paintBoard(
        canvas, item.board,
        {.overlays = overlays, .analysis = analysis ? &*analysis : nullptr, .look = {Look::Style::Grid}});

    const QRectF rest =
        isBeside ? room.adjusted(picture.width() + 12, 0, 0, 0)
                 : room.adjusted(0, board.height() + labelMargins(item.board, overlays).bottom() + 3, 0, 0);
    if (item.isCode)
        writeFitted(painter, rest, text, QFontDatabase::systemFont(QFontDatabase::FixedFont), 18,
                    text.contains(' ') ? Qt::AlignLeft : Qt::AlignHCenter);
    else if (!text.isEmpty())
        writeFitted(painter, rest, QString(text).replace(" - ", "\u00A0-\u2060\u00A0"), {}, 13);
    const double spacing =
        std::clamp(rest.height() / std::max(item.linesToWriteOn, 1), 0.7 * lineToWriteOn, lineToWriteOn);
    for (int line = 1; line <= item.linesToWriteOn && line * spacing <= rest.height() + 1; ++line)
        paintRule(painter, rest.left(), rest.right(), rest.top() + line * spacing);
    return {};
}

} // namespace gridwright
