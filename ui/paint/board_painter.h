#pragma once

#include "core/board.h"
#include "ui/paint/canvas.h"
#include "ui/paint/scene.h"

// All drawing of boards goes through these functions, whether for the screen, a picture or paper.
namespace gridwright {

/// The cells that a board takes up with these overlays.
Size extentOf(const Board& board, Overlays overlays);
/// These two are in board coordinates.
QPointF centreOf(const Board& board, Cell cell);
Cell cellAt(const Board& board, QPointF point);
bool hasYUp(const Board& board);
/// The room that the coordinate labels need around the board.
QMarginsF labelMargins(const Board& board, Overlays overlays);
/// How far walls and arrows stick out of a board, in cells. Labels have their own room.
double overhangOf(const Board& board, Overlays overlays, const Look& look);
/// Fits a board with all that sticks out of it.
Viewport fittedWithOverhang(const Board& board, Overlays overlays, const Look& look, const QRectF& area,
                            double largestCell = 1e9);
Viewport fittedViewport(const Board& board, Overlays overlays, const QRectF& area, double largestCell = 1e9);

void paintBoard(Canvas& canvas, const Board& board, const Scene& scene);
Viewport thumbnailViewport(const Board& board, QSize size);
QImage boardThumbnail(const Board& board, const Theme& theme, QSize size, double pixelRatio);
/// The board under its graph, its rays or its conflicts.
QImage answeredThumbnail(const Board& board, const Theme& theme, QSize size, double pixelRatio);
/// A thumbnail that shows a maze as a plain picture does, with the route of its analysis if that is given.
QImage plainThumbnail(const Board& board, const Analysis* analysis, const Theme& theme, QSize size,
                      double pixelRatio);

} // namespace gridwright
