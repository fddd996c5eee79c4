#pragma once

#include "core/grid/cell_range.h"
#include "core/maze/grids/geometry.h"

#include <QRectF>

namespace gridwright {

/// Maps board coordinates, in which cell (x, y) is the unit square from (x, y), to a view's.
struct Viewport {
    /// The view position of board point (0, 0).
    QPointF origin;
    double cellSize = 1;
    bool yUp = false;
    bool xLeft = false;

    QPointF toView(QPointF point) const
    {
        return origin + QPointF(xLeft ? -point.x() : point.x(), yUp ? -point.y() : point.y()) * cellSize;
    }
    QPointF placeOf(Point point) const { return toView({point.x, point.y}); }
    QPointF toBoard(QPointF position) const;

    QPointF cornerOf(Cell cell) const { return toView(QPointF(cell.x, cell.y)); }
    QPointF centreOf(Cell cell) const { return toView({cell.x + 0.5, cell.y + 0.5}); }
    QRectF rectOf(CellRange cells) const;
    QRectF rectOf(Cell cell) const { return rectOf({cell, cell}); }
    /// The square of one cell's size around a board point.
    QRectF rectAround(QPointF centre) const
    {
        return {toView(centre) - QPointF(cellSize, cellSize) / 2, QSizeF(cellSize, cellSize)};
    }
    /// The cells of a board that touch an area of the view, plus one more on every side.
    CellRange cellsIn(const QRectF& area, Size board) const;

    /// The same place on the screen, with the board turned half round.
    Viewport turned(Size board) const
    {
        return {cornerOf({board.width, board.height}), cellSize, !yUp, !xLeft};
    }

    friend bool operator==(const Viewport&, const Viewport&) = default;

    /// Shows a board as large as it fits into an area, centred.
    static Viewport fitting(Size board, bool yUp, const QRectF& area, double largestCell = 1e9);
};

inline Point pointOf(QPointF point)
{
    return {point.x(), point.y()};
}

/// The square that holds a board point.
Cell cellAt(QPointF point);

} // namespace gridwright
