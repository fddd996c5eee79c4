#pragma once

#include "ui/paint/canvas.h"

namespace gridwright {

/// The grip by which the right or the upper side of a maze is dragged, in board coordinates. It stands
/// beside the middle of a cell, where it hides no code.
inline QRectF gripOf(Size maze, Direction side, double cellPixels)
{
    const QSizeF size = QSizeF(5, 28) / cellPixels;
    const double gap = 9 / cellPixels;
    if (side == Direction::Right)
        return {QPointF(maze.width + gap, std::floor(maze.height / 2.0) + 0.5 - size.height() / 2), size};
    return {QPointF(std::floor(maze.width / 2.0) + 0.6 - size.height() / 2, maze.height + gap),
            size.transposed()};
}

inline void paintGrips(Canvas& canvas, Size maze)
{
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(canvas.theme.graph);
    for (const Direction side : {Direction::Right, Direction::Up}) {
        const QRectF grip = gripOf(maze, side, canvas.view.cellSize);
        canvas.painter.drawRoundedRect(
            QRectF(canvas.view.toView(grip.bottomLeft()), canvas.view.toView(grip.topRight())), 2.5, 2.5);
    }
}

} // namespace gridwright
