#include "ui/paint/curves.h"

#include <QPainterPath>

namespace gridwright {

namespace {

void append(QPainterPath& path, const Curve& curve, const Viewport& view)
{
    if (curve.sweep == 0) {
        path.lineTo(view.placeOf(curve.to));
        return;
    }
    // Qt's own arcs end a little off their mark, which would show at the joints of a large circle.
    const double handle = 4.0 / 3 * std::tan(curve.sweep / 4);
    path.cubicTo(view.placeOf(curve.from + (curve.from - curve.pivot).turnedLeft() * handle),
                 view.placeOf(curve.to - (curve.to - curve.pivot).turnedLeft() * handle),
                 view.placeOf(curve.to));
}

QPainterPath pathOf(std::span<const Curve> curves, const Viewport& view)
{
    QPainterPath path;
    for (const Curve& curve : curves) {
        if (path.elementCount() == 0
            || QLineF(path.currentPosition(), view.placeOf(curve.from)).length() > 1e-3)
            path.moveTo(view.placeOf(curve.from));
        append(path, curve, view);
    }
    return path;
}

/// Straight pieces that stay within a fifth of a pixel of the curves.
QList<QLineF> chordsOf(std::span<const Curve> curves, const Canvas& canvas)
{
    QList<QLineF> lines;
    lines.reserve(std::ssize(curves));
    for (const Curve& curve : curves) {
        const double bulge = std::abs(curve.sweep) * canvas.view.cellSize * canvas.pixelRatio() / 6;
        const int pieces = 1 + static_cast<int>(std::sqrt(5 * bulge));
        QPointF from = canvas.view.placeOf(curve.from);
        for (int piece = 1; piece <= pieces; ++piece) {
            const QPointF to =
                canvas.view.placeOf(piece == pieces ? curve.to : curve.at(1.0 * piece / pieces));
            lines.emplace_back(std::exchange(from, to), to);
        }
    }
    return lines;
}

} // namespace

void paintCurves(Canvas& canvas, std::span<const Curve> curves, double width, const QColor& colour)
{
    // The ends of a thin line cannot be seen, and square ones are drawn many times faster.
    if (canvas.isRaster() && width * canvas.pixelRatio() <= 2) {
        canvas.painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap));
        canvas.painter.drawLines(chordsOf(curves, canvas));
        return;
    }
    // The time to fill a path grows faster than its length, so the screen gets short ones.
    const std::size_t batch = canvas.isRaster() ? 6 : 4096;
    canvas.painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    canvas.painter.setBrush(Qt::NoBrush);
    for (std::size_t first = 0; first < curves.size(); first += batch)
        canvas.painter.drawPath(
            pathOf(curves.subspan(first, std::min(batch, curves.size() - first)), canvas.view));
}

void fillCell(Canvas& canvas, const Tiling& tiling, Cell cell, const QColor& colour)
{
    std::vector<Curve> outline;
    for (const Side& side : tiling.sidesOf(cell))
        outline.push_back(tiling.curveAround(cell, side.wall));
    // Two soft edges would leave a pale seam between neighbours, on the screen and in a viewer of PDF alike.
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    canvas.painter.setPen(canvas.isRaster() || colour.alpha() < 255 ? QPen(Qt::NoPen) : QPen(colour, 0.4));
    canvas.painter.setBrush(colour);
    canvas.painter.drawPath(pathOf(outline, canvas.view));
    canvas.painter.setRenderHint(QPainter::Antialiasing);
}

std::array<Curve, 2> passageOf(const Tiling& tiling, Cell from, const Side& side)
{
    return {tiling.wayOut(from, side.wall), tiling.wayOut(side.to, side.wall).reversed()};
}

} // namespace gridwright
