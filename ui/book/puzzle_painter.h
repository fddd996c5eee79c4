#pragma once

#include "core/board.h"
#include "ui/book/figures.h"
#include "ui/paint/look.h"
#include "ui/paint/viewport.h"

namespace gridwright {

/// Where a maze or a sudoku stands on a page, with its figures.
struct PuzzlePlace {
    Viewport view;
    /// It takes in the figures and the arrows.
    QRectF bounds;
    /// The first is for the start, and the others are for goals. There are none if arrows show the way.
    QList<QRectF> figures{};

    void moveBy(QPointF offset);
};

/// Makes the board as large as it fits into the middle of a room. A maze must have its start and goals
/// marked.
PuzzlePlace placePuzzle(const Board& board, const QRectF& room, bool hasFigures);

/// The free width between two walls of a maze that has cells of this size.
double passageWidthAt(double cellSize);

void paintPuzzle(QPainter& painter, const Board& board, const PuzzlePlace& place, const BookDesign& design,
                 const FigurePair& pair, bool showsRoute = false);

} // namespace gridwright
