#include "ui/paint/canvas.h"

#include <QPaintEngine>

#include <cmath>

namespace gridwright {

Canvas::Canvas(QPainter& target, const Viewport& viewport, const Theme& colours, const QRectF& visible)
    : painter(target),
      view(viewport),
      theme(colours),
      area(visible),
      dirty(visible),
      m_isRaster(target.paintEngine()->type() == QPaintEngine::Raster),
      m_pixelRatio(std::hypot(target.deviceTransform().m11(), target.deviceTransform().m12()))
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

CellRange Canvas::dirtyCells(Size board) const
{
    return view.cellsIn(dirty.adjusted(-figureReach, -figureReach, figureReach, figureReach), board);
}

QPointF Canvas::snapped(QPointF point, double width) const
{
    if (!m_isRaster)
        return point;
    const double half = std::max(1.0, std::round(width * m_pixelRatio)) / 2;
    const auto snap = [&](double at) {
        return (std::floor(at * m_pixelRatio - half + 0.5) + half) / m_pixelRatio;
    };
    return {snap(point.x()), snap(point.y())};
}

void Canvas::bars(const QList<QLineF>& lines, double width, const QColor& colour)
{
    if (!m_isRaster) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap));
        painter.drawLines(lines);
        return;
    }
    // Filling whole pixels is sharper than stroking, and many times faster.
    const double half = std::max(1.0, std::round(width * m_pixelRatio)) / 2 / m_pixelRatio;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const QLineF& line : lines) {
        const QRectF span = QRectF(snapped(line.p1(), width), snapped(line.p2(), width)).normalized();
        painter.fillRect(span.adjusted(-half, -half, half, half), colour);
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void Canvas::gridLines(CellRange cells, int step, double width, const QColor& colour)
{
    const Cell end = cells.last + Cell{1, 1};
    QList<QLineF> lines;
    for (int x = cells.first.x; x <= end.x; x += step)
        lines.emplace_back(view.cornerOf({x, cells.first.y}), view.cornerOf({x, end.y}));
    for (int y = cells.first.y; y <= end.y; y += step)
        lines.emplace_back(view.cornerOf({cells.first.x, y}), view.cornerOf({end.x, y}));
    bars(lines, width, colour);
}

void Canvas::fill(const QRectF& rect, const QColor& colour)
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(rect & dirty, colour);
    painter.setRenderHint(QPainter::Antialiasing);
}

void Canvas::line(const QLineF& line, double width, const QColor& colour, bool isDotted)
{
    QPen pen(colour, width, Qt::SolidLine, Qt::RoundCap);
    if (isDotted)
        pen.setDashPattern({0.5, 2});
    painter.setPen(pen);
    painter.drawLine(line);
}

void Canvas::circle(QPointF centre, double radius, const QColor& fill, const QColor& edge, double edgeWidth)
{
    painter.setPen(edgeWidth > 0 ? QPen(edge, edgeWidth) : QPen(Qt::NoPen));
    painter.setBrush(fill.alpha() > 0 ? QBrush(fill) : QBrush());
    painter.drawEllipse(centre, radius, radius);
}

void Canvas::cross(QPointF centre, double arm, double width, const QColor& colour)
{
    for (const QPointF diagonal : {QPointF(arm, arm), QPointF(arm, -arm)})
        line({centre - diagonal, centre + diagonal}, width, colour);
}

void Canvas::frame(const QRectF& rect, double width, const QColor& colour)
{
    painter.setPen(QPen(colour, width));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rect, width, width);
}

void Canvas::text(QPointF centre, const QString& text, double height, const QColor& colour, bool isBold)
{
    const int pixels = std::max(1, qRound(height));
    if (QFont font = painter.font(); font.pixelSize() != pixels || font.bold() != isBold) {
        font.setPixelSize(pixels);
        font.setBold(isBold);
        painter.setFont(font);
    }
    painter.setPen(colour);
    const QFontMetricsF metrics(painter.font());
    painter.drawText(centre + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2, text);
}

void Canvas::cellImage(CellRange shown, const std::function<void(int, CellRange, int, QRgb*)>& fillRow)
{
    const int stride = static_cast<int>(std::ceil(1 / (view.cellSize * m_pixelRatio)));
    // Blocks start on multiples of the stride, or they would shimmer while the view pans.
    const CellRange cells{{shown.first.x / stride * stride, shown.first.y / stride * stride}, shown.last};
    QImage image((cells.size().width + stride - 1) / stride, (cells.size().height + stride - 1) / stride,
                 QImage::Format_ARGB32_Premultiplied);
    for (int row = 0; row < image.height(); ++row)
        fillRow(cells.first.y + row * stride, cells, stride,
                reinterpret_cast<QRgb*>(image.scanLine(image.height() - 1 - row)));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(view.rectOf(cells), image);
    painter.setRenderHint(QPainter::Antialiasing);
}

void Canvas::stamp(const QList<QPointF>& centres, double reach,
                   const std::function<void(Canvas&, QPointF)>& figure)
{
    if (!m_isRaster || centres.size() < 8) {
        for (const QPointF centre : centres)
            figure(*this, centre);
        return;
    }

    // The figure is drawn once into a sprite, at the sub-pixel offset that all snapped centres share.
    const int half = static_cast<int>(std::ceil(reach * m_pixelRatio)) + 1;
    const QPointF first = centres.front() * m_pixelRatio;
    const QPointF inSprite =
        (first - QPointF(std::floor(first.x()), std::floor(first.y())) + QPointF(half, half)) / m_pixelRatio;
    QImage sprite(2 * half + 1, 2 * half + 1, QImage::Format_ARGB32_Premultiplied);
    sprite.setDevicePixelRatio(m_pixelRatio);
    sprite.fill(Qt::transparent);
    {
        QPainter spritePainter(&sprite);
        spritePainter.setFont(painter.font());
        Canvas spriteCanvas(spritePainter, view, theme, QRectF({}, sprite.deviceIndependentSize()));
        figure(spriteCanvas, inSprite);
    }
    for (const QPointF centre : centres)
        painter.drawImage(QPointF(((centre - inSprite) * m_pixelRatio).toPoint()) / m_pixelRatio, sprite);
}

} // namespace gridwright
