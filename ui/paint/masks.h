#pragma once

#include "core/maze/maze.h"
#include "core/text/diagnostic.h"

#include <QImage>

namespace gridwright {

// All of this is safe on a worker thread.

/// What gives a maze its free cells: the dark part of a picture, or else words.
struct Mask {
    QImage picture{};
    QString words{};

    bool isNull() const { return picture.isNull() && words.isEmpty(); }
};

/// One of our own shapes.
struct Figure {
    QString name;
    QString title;
};

QList<Figure> allFigures();
Mask maskOfFigure(const QString& name);

/// The number of rows in which words read well.
int heightForWords(const QString& words, const GridKind& grid);

/// These two give the size of this height that has a figure's proportions. The grid must not be round.
Size sizeForProportion(double widthByHeight, const GridKind& grid, int height);
Size sizeForMask(const Mask& mask, const GridKind& grid, int height);
/// Fits the mask into the middle of a maze, and joins its separate parts by corridors. An empty mask is
/// refused.
Result<Maze> shapeOfMask(const Mask& mask, const GridKind& grid, Size size);

} // namespace gridwright
