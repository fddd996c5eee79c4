#pragma once

#include "core/book/design.h"

#include <QColor>
#include <QList>
#include <QRectF>

class QPainter;

namespace gridwright {

/// Who stands at the start of a maze, and what waits at its goal.
struct FigurePair {
    /// These name files in resources/figures, and the first names the pair too.
    QString start;
    QString goal;
    QString title;
    QString instruction;
    /// The colour of the page's walls, and a pale one that goes with it.
    QRgb ink;
    QRgb tint;
};

QList<FigurePair> allFigurePairs();
/// The pair that a page names, or else the one whose turn it is at this board.
FigurePair figurePairOf(const BookPage& page, int index);

void paintFigure(QPainter& painter, const QString& name, const QRectF& box, bool isInColour);
/// `picture` is the content of a picture's file.
void paintOwnFigure(QPainter& painter, const std::string& picture, const QRectF& box, bool isInColour);

} // namespace gridwright
