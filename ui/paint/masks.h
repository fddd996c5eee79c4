#pragma once

#include "core/maze/maze.h"
#include "core/text/diagnostic.h"

#include <QImage>

namespace gridwright {

// A mask is a picture whose dark part becomes the free cells of a maze. All of this is safe on a worker
// thread.

/// One of our own shapes.
struct Figure {
    QString name;
    QString title;
};

QList<Figure> allFigures();
QImage maskOfFigure(const QString& name);
/// Sets the words in bold letters. It needs a QGuiApplication.
QImage maskOfWords(const QString& words);

/// These two give the size of this height that has a figure's proportions. The grid must not be round.
Size sizeForProportion(double widthByHeight, const GridKind& grid, int height);
Size sizeForMask(const QImage& mask, const GridKind& grid, int height);
/// Fits the mask into the middle of a maze, and joins its separate parts by corridors. An empty mask is
/// refused.
Result<Maze> shapeOfMask(const QImage& mask, const GridKind& grid, Size size);

} // namespace gridwright
