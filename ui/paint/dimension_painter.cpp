#include "core/support/messages.h"
#include "ui/paint/canvas.h"
#include "ui/paint/robot_view.h"

namespace gridwright {

namespace {

constexpr double dimensionTextHeight = 14;

QLineF lineOfDimension(const Dimension& dimension, const Viewport& view)
{
    return {view.toView({dimension.from.x, dimension.from.y}), view.toView({dimension.to.x, dimension.to.y})};
}

} // namespace

// The label of a bracket that leaves the view stays on the part that is in sight.
QRectF labelBoxOf(const Dimension& dimension, const Viewport& view, const QRectF& area)
{
    const QLineF line = lineOfDimension(dimension, view);
    const QRectF whole = QRectF(line.p1(), line.p2()).normalized().adjusted(-1, -1, 1, 1);
    const QRectF seen = whole & area;
    QRectF box(0, 0, 10 + 0.56 * dimensionTextHeight * static_cast<double>(toQString(dimension.label).size()),
               dimensionTextHeight + 6);
    box.moveCenter((seen.isEmpty() ? whole : seen).center());
    return box;
}

// A fixed one is grey and dotted.
void paintDimension(Canvas& canvas, const Dimension& dimension, bool isLit)
{
    const QColor colour = dimension.isFixed ? canvas.theme.quietInk : canvas.theme.graph;
    const QLineF line = lineOfDimension(dimension, canvas.view);
    const QPointF tick = line.dx() == 0 ? QPointF(6, 0) : QPointF(0, 6);
    canvas.line(line, 1.5, colour, dimension.isFixed);
    for (const QPointF end : {line.p1(), line.p2()})
        canvas.line({end - tick, end + tick}, 1.5, colour);

    const QRectF box = labelBoxOf(dimension, canvas.view, canvas.area);
    canvas.painter.setRenderHint(QPainter::Antialiasing);
    canvas.painter.setPen(QPen(colour, 1));
    canvas.painter.setBrush(isLit ? canvas.theme.pointer : canvas.theme.paper);
    canvas.painter.drawRoundedRect(box, 4, 4);
    canvas.text(box.center(), toQString(dimension.label), dimensionTextHeight,
                isLit ? canvas.theme.pointerInk : colour, !dimension.isFixed);
}

} // namespace gridwright
