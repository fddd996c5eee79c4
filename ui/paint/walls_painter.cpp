#include "core/grid/runs.h"
#include "ui/paint/curves.h"
#include "ui/paint/painters.h"

#include <algorithm>

namespace gridwright {

void paintWalls(Canvas& canvas, const Maze& maze, const Look& look, const Doors& doors)
{
    const double width = look.wallWidthAt(canvas.view.cellSize);
    const bool isBare = look.isPlain() || look.style == Look::Style::Design;
    const auto isDoor = [](Wall wall, std::optional<Entrance> door) { return door && door->wall == wall; };
    const auto isDrawn = [&](Wall wall) {
        return maze.has(wall) && !maze.pointsOutside(wall)
               && (!isBare
                   || (!isDoor(wall, doors.in) && !isDoor(wall, doors.out)
                       && (maze.isFree(wall.corner) || maze.isFree(wall.before()))));
    };

    // The largest maze has millions of lines, so they are drawn a batch at a time.
    QList<QLineF> lines;
    const auto add = [&](Cell from, Cell to) {
        lines.emplace_back(canvas.view.cornerOf(from), canvas.view.cornerOf(to));
        if (lines.size() == 1 << 18)
            canvas.bars(std::exchange(lines, {}), width, canvas.theme.ink);
    };
    const CellRange corners = canvas.dirtyCells(maze.corners());
    for (const Line line : bothLines)
        forEachRun(corners, Wall{{}, line}.end(), [&](Cell corner) { return isDrawn({corner, line}); }, add);
    canvas.bars(lines, width, canvas.theme.ink);

    for (const Cell post : look.hasBlocks ? corners : cellsOf({})) {
        if (maze.wallsAt(post) == 0)
            canvas.fill({canvas.snapped(canvas.view.cornerOf(post), width) - QPointF(width, width) / 2,
                         QSizeF(width, width)},
                        canvas.theme.ink);
    }
}

void paintWallPreview(Canvas& canvas, const Curve& wall, double wallWidth, bool comes)
{
    const Theme& theme = canvas.theme;
    const double width = std::max(wallWidth, 3.0);
    if (comes) {
        const int dots =
            std::max(2, qRound(distanceBetween(wall.from, wall.to) * canvas.view.cellSize / width / 1.8));
        for (int dot = 0; dot < dots; ++dot)
            canvas.circle(canvas.view.placeOf(wall.at((dot + 0.5) / dots)), width * 0.55, theme.pointer,
                          theme.ink, 1);
        return;
    }
    paintCurves(canvas, {&wall, 1}, width + 2, theme.ink);
    paintCurves(canvas, {&wall, 1}, width - 0.5, theme.pointer);
    const double arm = std::min(canvas.scaled(0.09, 3), 9.0);
    canvas.cross(canvas.view.placeOf(wall.middle()), arm, arm / 2.5, theme.trouble);
}

void paintSolidCells(Canvas& canvas, const Maze& maze, const QColor& colour, bool asImage)
{
    if (maze.solidCount() > 0)
        canvas.fillCells(canvas.dirtyCells(maze.size()), colour, asImage,
                         [&maze](Cell cell) { return maze.solid().test(cell); });
}

} // namespace gridwright
