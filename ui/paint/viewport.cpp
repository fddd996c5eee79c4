#include "ui/paint/viewport.h"

#include <algorithm>
#include <cmath>

namespace gridwright {

QPointF Viewport::toBoard(QPointF position) const
{
    const QPointF offset = (position - origin) / cellSize;
    return {xLeft ? -offset.x() : offset.x(), yUp ? -offset.y() : offset.y()};
}

QRectF Viewport::rectOf(CellRange cells) const
{
    return QRectF(cornerOf(cells.first), cornerOf(cells.last + Cell{1, 1})).normalized();
}

CellRange Viewport::cellsIn(const QRectF& area, Size board) const
{
    const QRectF seen = QRectF(toBoard(area.topLeft()), toBoard(area.bottomRight())).normalized();
    const Cell first = cellAt(seen.topLeft());
    const Cell last = cellAt(seen.bottomRight());
    return {{std::max(first.x - 1, 0), std::max(first.y - 1, 0)},
            {std::min(last.x + 1, board.width - 1), std::min(last.y + 1, board.height - 1)}};
}

Viewport Viewport::fitting(Size board, bool yUp, const QRectF& area, double largestCell)
{
    double cell =
        std::max(std::min({area.width() / board.width, area.height() / board.height, largestCell}), 1e-3);
    // Whole pixels keep the lines evenly spaced.
    cell = cell >= 8 ? std::floor(cell) : cell;
    const QPointF half(board.width * cell / 2, (yUp ? -board.height : board.height) * cell / 2);
    return {(area.center() - half).toPoint(), cell, yUp};
}

Cell cellAt(QPointF point)
{
    return {static_cast<int>(std::floor(point.x())), static_cast<int>(std::floor(point.y()))};
}

} // namespace gridwright
