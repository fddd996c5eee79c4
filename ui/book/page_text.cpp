#include "ui/book/page_text.h"

#include "ui/paint/theme.h"

namespace gridwright {

double writeFitted(QPainter& painter, const QRectF& box, const QString& text, QFont font, int largest,
                   int flags, const QColor& colour)
{
    // Qt measures nothing while there is no pen.
    painter.setPen(colour);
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

void paintRule(QPainter& painter, double left, double right, double y)
{
    painter.setPen(QPen(Theme::print().quietInk, 0.6));
    painter.drawLine(QLineF(left, y, right, y));
}

void paintBlank(QPainter& painter, const QRectF& box, const QString& label)
{
    const double height = writeFitted(painter, box, label, {}, 12, Qt::TextSingleLine);
    paintRule(painter, box.left() + painter.fontMetrics().horizontalAdvance(label) + 5, box.right(),
              box.top() + height);
}

QFont boldFont()
{
    QFont font;
    font.setBold(true);
    return font;
}

QRectF belowHeading(const QRectF& body, const QString& heading)
{
    return body.adjusted(0, heading.isEmpty() ? 0 : 52, 0, 0);
}

void paintPageHeading(QPainter& painter, const QRectF& body, const QString& heading)
{
    writeFitted(painter, {body.topLeft(), QSizeF(body.width(), 44)}, heading, boldFont(), 26,
                Qt::AlignHCenter | Qt::TextWordWrap);
}

} // namespace gridwright
