#pragma once

#include "core/board.h"
#include "ui/paint/canvas.h"
#include "ui/paint/scene.h"

// All drawing of boards goes through these functions, whether for the screen, a picture or paper.
namespace gridwright {

/// The cells that a board takes up with these overlays.
Size extentOf(const Board& board, Overlays overlays);
bool hasYUp(const Board& board);
/// The room that the coordinate labels need around the board.
QMarginsF labelMargins(const Board& board, Overlays overlays);
Viewport fittedViewport(const Board& board, Overlays overlays, const QRectF& area, double largestCell = 1e9);

void paintBoard(Canvas& canvas, const Board& board, const Scene& scene);
Viewport thumbnailViewport(const Board& board, QSize size);
QImage boardThumbnail(const Board& board, const Theme& theme, QSize size, double pixelRatio);

} // namespace gridwright
