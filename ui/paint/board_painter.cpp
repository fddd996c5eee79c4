#include "ui/paint/board_painter.h"

#include "core/maze/entrances.h"
#include "ui/paint/grips.h"
#include "ui/paint/painters.h"
#include "ui/paint/robot_view.h"

namespace gridwright {

namespace {

QImage thumbnailOf(const Board& board, const Scene& scene, const Theme& theme, QSize size, double pixelRatio)
{
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(theme.paper);
    QPainter painter(&image);
    const QRectF area({}, size);
    Canvas canvas(painter, fittedWithOverhang(board, scene.overlays, scene.look, area.adjusted(3, 3, -3, -3)),
                  theme, area);
    paintBoard(canvas, board, scene);
    return image;
}

} // namespace

Size extentOf(const Board& board, Overlays overlays)
{
    if (const Tiling* tiling = tilingOf(board))
        return tiling->extent();
    return overlays.codes ? textSizeOf(board) : sizeOf(board);
}

QPointF centreOf(const Board& board, Cell cell)
{
    const Point centre =
        hasSquares(board) ? Point{cell.x + 0.5, cell.y + 0.5} : tilingOf(board)->centreOf(cell);
    return {centre.x, centre.y};
}

Cell cellAt(const Board& board, QPointF point)
{
    return hasSquares(board) ? cellAt(point) : tilingOf(board)->cellAt(pointOf(point));
}

bool hasYUp(const Board& board)
{
    return kindOf(board) == Kind::Maze;
}

QMarginsF labelMargins(const Board& board, Overlays overlays)
{
    return overlays.labels && hasSquares(board) ? labelRoom(textSizeOf(board)) : QMarginsF();
}

Viewport fittedViewport(const Board& board, Overlays overlays, const QRectF& area, double largestCell)
{
    const Viewport view = Viewport::fitting(extentOf(board, overlays), hasYUp(board),
                                            area - labelMargins(board, overlays), largestCell);
    return overlays.isTurned && kindOf(board) == Kind::Rook ? view.turned(sizeOf(board)) : view;
}

double overhangOf(const Board& board, Overlays overlays, const Look& look)
{
    const auto* maze = std::get_if<Maze>(&board);
    // The last digit of each string stands outside the figure.
    if (!hasSquares(board) && overlays.codes)
        return 0.7;
    if (!maze || look.style == Look::Style::Exercise)
        return 0;
    const double wall =
        look.cellSize > 0 ? look.wallWidthAt(look.cellSize) / look.cellSize : look.wallWidthAt(16) / 16;
    // On the screen the room is always kept, so that the maze does not jump when an entrance is cut.
    const bool hasArrows = !overlays.labels && (!look.isPicture() || doorsOf(*maze) != Doors());
    return wall / 2 + (hasArrows ? arrowLength(maze->extent()) + 0.2 : 0);
}

Viewport fittedWithOverhang(const Board& board, Overlays overlays, const Look& look, const QRectF& area,
                            double largestCell)
{
    const double overhang = overhangOf(board, overlays, look);
    const Size extent = extentOf(board, overlays);
    const QRectF room = area - labelMargins(board, overlays);
    const double cell = std::min({room.width() / (extent.width + 2 * overhang),
                                  room.height() / (extent.height + 2 * overhang), largestCell});
    return fittedViewport(board, overlays, area, std::max(cell, 1e-3));
}

void paintBoard(Canvas& canvas, const Board& board, const Scene& scene)
{
    std::visit([&](const auto& value) { paint(canvas, value, scene); }, board);
    if (scene.notes)
        paintAnnotations(canvas, *scene.notes, tilingOf(board));
    if (scene.comparedWith)
        paintDifferences(canvas, std::get<Maze>(board), *scene.comparedWith);
    if (scene.showsGrips)
        paintGrips(canvas, sizeOf(board));
    if (scene.robot)
        paintRobot(canvas, *scene.robot, sizeOf(board));
    if (scene.overlays.labels && hasSquares(board))
        paintLabels(canvas, board, extentOf(board, scene.overlays), scene);
}

Viewport thumbnailViewport(const Board& board, QSize size)
{
    return fittedViewport(board, {.labels = false}, QRectF({}, size).adjusted(3, 3, -3, -3));
}

QImage boardThumbnail(const Board& board, const Theme& theme, QSize size, double pixelRatio)
{
    return thumbnailOf(board, {{.answer = false, .labels = false}}, theme, size, pixelRatio);
}

QImage answeredThumbnail(const Board& board, const Theme& theme, QSize size, double pixelRatio)
{
    return thumbnailOf(board, {{.labels = false}}, theme, size, pixelRatio);
}

QImage plainThumbnail(const Board& board, const Analysis* analysis, const Theme& theme, QSize size,
                      double pixelRatio)
{
    return thumbnailOf(board,
                       {.overlays = {.answer = false, .labels = false, .route = analysis != nullptr},
                        .analysis = analysis,
                        .look = {Look::Style::Plain}},
                       theme, size, pixelRatio);
}

} // namespace gridwright
