#include "ui/book/cover.h"

#include "core/maze/generators/recipe.h"
#include "core/teach/tasks.h"
#include "ui/book/page_text.h"
#include "ui/book/puzzle_painter.h"
#include "ui/paint/masks.h"
#include "ui/paint/picture_layout.h"

namespace gridwright {

namespace {

Result<Maze> mazeOfName(const QString& name)
{
    const Mask mask{.words = name};
    const Result<Maze> shape =
        shapeOfMask(mask, squareGrid(), sizeForMask(mask, squareGrid(), heightForWords(name, squareGrid())));
    Random random(1);
    return shape ? makeMaze(*shape, {.entrances = Entrances::Opposite}, random) : shape;
}

/// A figure makes a better picture than a rectangle does.
const Entry& showpieceOf(Entries entries)
{
    return *std::ranges::max_element(entries, {}, [](const Entry& entry) {
        const auto* maze = std::get_if<Maze>(&entry.board);
        return maze ? 1 + int{maze->tiling() != nullptr}
                          + 2 * int{maze->solidCount() > 0 && entry.caption.title.empty()}
                    : 0;
    });
}

void paintFigureRow(QPainter& painter, const QRectF& row, qsizetype firstPair, const BookDesign& design)
{
    const QList<FigurePair> pairs = allFigurePairs();
    const int count = std::clamp(static_cast<int>(row.width() / row.height() / 1.1), 1, 6);
    for (int place = 0; place < count; ++place) {
        QRectF box(0, 0, row.height(), row.height());
        box.moveCenter({row.left() + (place + 0.5) * row.width() / count, row.center().y()});
        paintFigure(painter, pairs[(firstPair + place) % pairs.size()].start, box, design.isInColour);
    }
}

} // namespace

Status paintCover(Entries entries, const BookDesign& design, QPainter& painter, const QRectF& body)
{
    const double unit = std::min(body.width(), body.height() / 1.4) / 100;
    const QList<FigurePair> pairs = allFigurePairs();
    const QColor ink = design.isInColour ? QColor(pairs[4].ink) : Qt::black;
    painter.setPen(QPen(ink, unit));
    painter.setBrush(design.isInColour ? QColor(0xFFBFE6FB) : Qt::white);
    painter.drawRoundedRect(body - QMarginsF(unit, unit, unit, unit) / 2, 5 * unit, 5 * unit);

    QRectF room = body - QMarginsF(5, 4, 5, 4) * unit;
    const auto takeTop = [&room](double height) {
        const QRectF part(room.topLeft(), QSizeF(room.width(), height));
        room.setTop(part.bottom());
        return part;
    };
    if (design.hasFigures) {
        paintFigureRow(painter, takeTop(13 * unit), 0, design);
        paintFigureRow(painter, {room.left(), room.bottom() - 13 * unit, room.width(), 13 * unit}, 6, design);
        room.setBottom(room.bottom() - 16 * unit);
    }
    writeFitted(painter, takeTop(24 * unit), printable(design.title).left(longestTitle), boldFont(),
                qRound(13 * unit), Qt::AlignCenter | Qt::TextWordWrap, ink);

    painter.setPen(QPen(ink, 0.4 * unit));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(room, 4 * unit, 4 * unit);
    room -= QMarginsF(3, 4, 3, 3) * unit;
    if (!design.name.empty()) {
        const Result<Maze> name = mazeOfName(printable(design.name));
        if (!name)
            return failure(Message::tr("the name on the cover: %1").arg(name.error().message));
        PuzzlePlace place =
            placePuzzle(*name, {room.topLeft(), QSizeF(room.width(), 0.45 * room.height())}, false);
        place.moveBy({0, room.top() - place.bounds.top()});
        paintPuzzle(painter, *name, place, design, pairs[3]);
        takeTop(place.bounds.height() + unit);
    }
    const Entry& shown = showpieceOf(entries);
    const Result<WorksheetItem> item =
        worksheetItemOf(bookletTaskFor(kindOf(shown.board)), shown.board, false);
    if (item)
        paintPuzzle(painter, item->board, placePuzzle(item->board, room, design.hasFigures), design,
                    figurePairOf(shown.page, 0));
    return {};
}

} // namespace gridwright
