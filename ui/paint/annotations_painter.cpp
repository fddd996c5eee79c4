#include "core/grid/annotations.h"
#include "ui/paint/curves.h"
#include "ui/paint/painters.h"

namespace gridwright {
namespace {

QPen penOf(const Canvas& canvas, NoteStyle style, double share)
{
    const Theme& theme = canvas.theme;
    QPen pen(theme.route, std::min(canvas.scaled(share, 2), 12.0), Qt::SolidLine, Qt::RoundCap);
    if (style == NoteStyle::Guess)
        pen.setColor(theme.graph);
    if (style == NoteStyle::Fault || style == NoteStyle::Missed)
        pen.setColor(theme.trouble);
    if (style == NoteStyle::Jump || style == NoteStyle::Outside)
        pen = QPen(theme.troubleText, pen.widthF() / 2, Qt::SolidLine, Qt::RoundCap);
    if (style == NoteStyle::Seen)
        pen = QPen(theme.quietInk, pen.widthF() / 3);
    if (style == NoteStyle::Waiting || style == NoteStyle::Missed)
        pen.setDashPattern({1, 2});
    return pen;
}

void paintCross(Canvas& canvas, QPointF centre)
{
    const double arm = std::min(canvas.scaled(0.1, 3), 10.0);
    canvas.circle(centre, arm * 1.7, canvas.theme.paper);
    canvas.cross(centre, arm, arm / 2, canvas.theme.troubleText);
}

QPointF centreOn(const Tiling* tiling, const Viewport& view, Cell cell)
{
    return tiling ? view.placeOf(tiling->centreOf(cell)) : view.centreOf(cell);
}

void tintCell(Canvas& canvas, const Tiling* tiling, Cell cell, const QColor& colour)
{
    if (tiling)
        fillCell(canvas, *tiling, cell, colour);
    else
        canvas.fill(canvas.view.rectOf(cell), colour);
}

void paintCell(Canvas& canvas, const Tiling* tiling, Cell cell, NoteStyle style)
{
    if (style == NoteStyle::Seen) {
        tintCell(canvas, tiling, cell, translucent(canvas.theme.graph, 0.17F));
        return;
    }
    canvas.painter.setPen(penOf(canvas, style, 0.055));
    canvas.painter.setBrush(Qt::NoBrush);
    const double radius = canvas.scaled(style == NoteStyle::Waiting ? 0.33 : 0.42);
    canvas.painter.drawEllipse(centreOn(tiling, canvas.view, cell), radius, radius);
    if (style == NoteStyle::Fault)
        paintCross(canvas, canvas.view.centreOf(cell) + QPointF(radius, -radius) * 0.75);
}

void paintLine(Canvas& canvas, const QLineF& line, NoteStyle style)
{
    const Theme& theme = canvas.theme;
    const QPen pen = penOf(canvas, style, 0.09);
    if (style == NoteStyle::Repeat) {
        canvas.line(line, pen.widthF() * 1.8, theme.trouble);
        canvas.line(line, pen.widthF() * 0.7, theme.paper);
        return;
    }
    canvas.painter.setPen(pen);
    canvas.painter.drawLine(line);
    if (style == NoteStyle::Fault)
        paintCross(canvas, line.center());
    if (style == NoteStyle::Jump || style == NoteStyle::Outside) {
        const double half = std::min(canvas.scaled(0.11, 3), 11.0);
        QTransform place;
        place.translate(line.center().x(), line.center().y()).rotate(style == NoteStyle::Jump ? 45 : 0);
        canvas.painter.setBrush(style == NoteStyle::Jump ? theme.troubleText : theme.paper);
        canvas.painter.drawPolygon(place.map(QPolygonF(QRectF(-half, -half, 2 * half, 2 * half))));
    }
}

void paintRobot(Canvas& canvas, Cell cell, Direction heading)
{
    const double size = canvas.scaled(0.3, 5);
    QTransform place;
    place.translate(canvas.view.centreOf(cell).x(), canvas.view.centreOf(cell).y())
        .rotate(90 * static_cast<int>(heading))
        .scale(size, size);
    canvas.painter.setPen(QPen(canvas.theme.pointerInk, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    canvas.painter.setBrush(canvas.theme.pointer);
    canvas.painter.drawPolygon(place.map(QPolygonF({{0, -1}, {0.8, 0.9}, {0, 0.45}, {-0.8, 0.9}})));
}

} // namespace

void paintAnnotations(Canvas& canvas, const Annotations& notes, const Tiling* tiling)
{
    const Viewport& view = canvas.view;
    const Theme& theme = canvas.theme;
    const auto lineOf = [&](Link link) {
        return QLineF(centreOn(tiling, view, link.from), centreOn(tiling, view, link.to));
    };
    if (notes.area) {
        canvas.fill(view.rectOf(*notes.area), translucent(theme.pointer, 0.15F));
        canvas.frame(view.rectOf(*notes.area).adjusted(3, 3, -3, -3), 3, theme.pointer);
    }
    if (notes.focus && !notes.heading)
        tintCell(canvas, tiling, *notes.focus, translucent(theme.pointer, 0.45F));
    for (const auto& [cell, style] : notes.cells) {
        if (style != NoteStyle::None && (style != NoteStyle::Seen || cell != notes.focus))
            paintCell(canvas, tiling, cell, style);
    }
    if (notes.focusLink)
        canvas.line(lineOf(*notes.focusLink), canvas.scaled(0.26), translucent(theme.pointer, 0.8F));
    for (const auto& [link, style] : notes.links) {
        if (style != NoteStyle::None)
            paintLine(canvas, lineOf(link), style);
    }
    for (const auto& [wall, style] : notes.walls)
        paintLine(canvas, {view.cornerOf(wall.from), view.cornerOf(wall.to)}, style);
    for (const auto& [cell, number] : notes.numbers) {
        const QPointF centre =
            tiling ? placeOfNumber(view, *tiling, cell) : view.toView({cell.x + 0.73, cell.y + 0.75});
        canvas.text(centre, QString::number(number), canvas.scaled(0.26, 7), theme.ink, true);
    }
    if (notes.focus && notes.heading)
        paintRobot(canvas, *notes.focus, *notes.heading);
}

} // namespace gridwright
