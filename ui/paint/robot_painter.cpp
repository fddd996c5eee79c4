#include "core/support/messages.h"
#include "ui/paint/canvas.h"
#include "ui/paint/robot_view.h"

namespace gridwright {
namespace {

QRectF innerRectOf(const Canvas& canvas, Cell cell, double share)
{
    const double inset = canvas.scaled(share, 0);
    return canvas.view.rectOf(cell).adjusted(inset, inset, -inset, -inset);
}

QLineF lineOfSide(const Canvas& canvas, Cell cell, Direction side)
{
    const Wall wall = wallOf(cell, side);
    return {canvas.view.cornerOf(wall.corner), canvas.view.cornerOf(wall.end())};
}

void paintSketches(Canvas& canvas, const RobotView& view, CellRange visible)
{
    for (const auto& [cell, sketch] : view.state.sketches) {
        if (!visible.contains(cell))
            continue;
        if (sketch.hasColour)
            canvas.fill(innerRectOf(canvas, cell, 0.07), translucent(QColor(sketch.rgb), 0.45F));
        for (const Direction side : allDirections) {
            if (sketch.walls >> static_cast<int>(side) & 1)
                canvas.line(lineOfSide(canvas, cell, side), canvas.scaled(0.08, 2), canvas.theme.graph);
        }
        if (const QString text = toQString(view.trace->textOf(sketch.text));
            !text.isEmpty() && canvas.view.cellSize >= 14)
            canvas.text(canvas.view.centreOf(cell), text,
                        canvas.scaled(std::min(0.4, 1.4 / static_cast<double>(text.size()))),
                        canvas.theme.ink);
    }
}

/// Each stretch is drawn once, however often the robot has passed it.
void paintTrail(Canvas& canvas, const RobotView& view)
{
    const auto pointOf = [&canvas](Cell halves) {
        return canvas.view.toView(QPointF(halves.x, halves.y) / 2);
    };
    std::set<std::pair<Cell, Cell>> stretches;
    for (std::size_t i = 1; i < view.trail.size(); ++i)
        stretches.insert(std::minmax(view.trail[i - 1], view.trail[i]));
    QList<QLineF> lines{{pointOf(view.state.pose.halves), canvas.view.toView(view.place)}};
    for (const auto& [from, to] : stretches)
        lines << QLineF(pointOf(from), pointOf(to));
    canvas.painter.setPen(
        QPen(canvas.theme.route, std::min(canvas.scaled(0.06, 1.5), 5.0), Qt::SolidLine, Qt::RoundCap));
    canvas.painter.drawLines(lines);
}

/// A missed cell has a dashed frame, and an extra one a cross.
void paintWrongCells(Canvas& canvas, const RobotView& view)
{
    const double width = canvas.scaled(0.055, 1.5);
    canvas.painter.setPen(QPen(canvas.theme.trouble, width, Qt::DotLine));
    canvas.painter.setBrush(translucent(canvas.theme.trouble, 0.12F));
    for (const Cell cell : view.missed)
        canvas.painter.drawRect(innerRectOf(canvas, cell, 0.16));
    for (const Cell cell : view.extra)
        canvas.cross(canvas.view.centreOf(cell), canvas.scaled(0.24, 3), 1.4 * width, canvas.theme.trouble);
}

/// The figure is drawn in hundredths of a cell, facing up. A robot that has a heading gets a pointed front.
void paintRobotFigure(Canvas& canvas, const RobotView& view)
{
    QPainter& painter = canvas.painter;
    const QColor body = view.crashSide ? canvas.theme.trouble : canvas.theme.graph;
    const bool hasHeading = view.model != RobotRun::Model::Painter;
    const double scale = std::max(canvas.view.cellSize, 16.0) / 100;
    painter.save();
    painter.translate(canvas.view.toView(view.place));
    painter.scale(scale, scale);
    painter.rotate(hasHeading ? view.heading : 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(canvas.theme.ink);
    painter.drawRoundedRect(QRectF(-36, -9, 72, 26), 5, 5);
    painter.setBrush(body);
    if (hasHeading) {
        painter.drawPolygon(QPolygonF({{-22, -18}, {0, -42}, {22, -18}}));
    } else {
        painter.drawRect(QRectF(-2, -34, 4, 14));
        painter.drawEllipse(QPointF(0, -35), 5.5, 5.5);
    }
    painter.drawRoundedRect(QRectF(-29, -23, 58, 53), 12, 12);
    painter.setBrush(canvas.theme.paper);
    for (const double x : {-12.0, 12.0})
        painter.drawEllipse(QPointF(x, -3), 7.5, view.crashSide ? 2.5 : 7.5);
    painter.drawRoundedRect(QRectF(-12, 14, 24, 5), 2.5, 2.5);
    painter.restore();
}

} // namespace

void paintRobot(Canvas& canvas, const RobotView& view, Size field)
{
    const CellRange visible = canvas.dirtyCells(field);
    for (const Cell cell : visible) {
        if (view.state.painted.test(cell))
            canvas.fill(innerRectOf(canvas, cell, 0.05), translucent(canvas.theme.quietInk, 0.34F));
    }
    for (const Cell cell : view.state.paintedBeyond)
        canvas.fill(innerRectOf(canvas, cell, 0.05), translucent(canvas.theme.quietInk, 0.34F));
    canvas.painter.save();
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    paintSketches(canvas, view, visible);
    paintTrail(canvas, view);
    if (view.crashSide)
        canvas.line(lineOfSide(canvas, view.state.pose.cell(), *view.crashSide), canvas.scaled(0.2, 5),
                    canvas.theme.trouble);
    for (const Dimension& dimension : view.dimensions)
        paintDimension(canvas, dimension);
    paintRobotFigure(canvas, view);
    paintWrongCells(canvas, view);
    canvas.painter.restore();
}

} // namespace gridwright
