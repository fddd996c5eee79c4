#pragma once

#include <QPainter>

namespace gridwright {

inline constexpr qsizetype longestTitle = 200;

/// Draws text in the largest font that fits the box, and returns the height that it took.
double writeFitted(QPainter& painter, const QRectF& box, const QString& text, QFont font, int largest,
                   int flags = Qt::TextWordWrap, const QColor& colour = Qt::black);
void paintRule(QPainter& painter, double left, double right, double y);
/// Paints a label, and after it a line to write on.
void paintBlank(QPainter& painter, const QRectF& box, const QString& label);
QFont boldFont();

/// A heading that is empty takes no room.
QRectF belowHeading(const QRectF& body, const QString& heading);
void paintPageHeading(QPainter& painter, const QRectF& body, const QString& heading);

} // namespace gridwright
