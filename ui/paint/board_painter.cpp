#include "ui/paint/board_painter.h"

#include "ui/paint/painters.h"

namespace gridwright {

Size extentOf(const Board& board, Overlays overlays)
{
    return overlays.codes ? textSizeOf(board) : sizeOf(board);
}

bool hasYUp(const Board& board)
{
    return kindOf(board) == Kind::Maze;
}

QMarginsF labelMargins(const Board& board, Overlays overlays)
{
    return overlays.labels ? labelRoom(textSizeOf(board)) : QMarginsF();
}

Viewport fittedViewport(const Board& board, Overlays overlays, const QRectF& area, double largestCell)
{
    return Viewport::fitting(extentOf(board, overlays), hasYUp(board), area - labelMargins(board, overlays),
                             largestCell);
}

void paintBoard(Canvas& canvas, const Board& board, const Scene& scene)
{
    std::visit([&](const auto& value) { paint(canvas, value, scene); }, board);
    if (scene.notes)
        paintAnnotations(canvas, *scene.notes);
    if (scene.overlays.labels)
        paintLabels(canvas, board, extentOf(board, scene.overlays), scene);
}

Viewport thumbnailViewport(const Board& board, QSize size)
{
    return fittedViewport(board, {.labels = false}, QRectF({}, size).adjusted(3, 3, -3, -3));
}

QImage boardThumbnail(const Board& board, const Theme& theme, QSize size, double pixelRatio)
{
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(theme.paper);
    QPainter painter(&image);
    Canvas canvas(painter, thumbnailViewport(board, size), theme, QRectF({}, size));
    paintBoard(canvas, board, {{.answer = false, .labels = false}});
    return image;
}

} // namespace gridwright
