#include "core/grid/runs.h"
#include "ui/paint/painters.h"

#include <algorithm>

namespace gridwright {

void paintWalls(Canvas& canvas, const Maze& maze, const Look& look, const Doors& doors)
{
    const double width = look.wallWidthAt(canvas.view.cellSize);
    const bool leavesOutSolid = look.isPlain() || look.style == Look::Style::Design;
    const auto isDoor = [](Wall wall, std::optional<Entrance> door) {
        return door && wallOf(door->cell, door->side) == wall;
    };
    const auto isDrawn = [&](Wall wall) {
        return maze.has(wall) && !maze.pointsOutside(wall) && !isDoor(wall, doors.in)
               && !isDoor(wall, doors.out)
               && (!leavesOutSolid || maze.isFree(wall.corner) || maze.isFree(wall.before()));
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

void paintSolidCells(Canvas& canvas, const Maze& maze, const QColor& colour, bool asImage)
{
    const CellRange visible = canvas.dirtyCells(maze.size());
    if (maze.solidCount() == 0 || visible.isEmpty())
        return;
    if (!asImage) {
        forEachRun(
            visible, {1, 0}, [&maze](Cell cell) { return maze.isSolid(cell); },
            [&](Cell from, Cell to) { canvas.fill(canvas.view.rectOf({from, to - Cell{1, 0}}), colour); });
        return;
    }
    canvas.cellImage(visible, [&maze, rgb = colour.rgb()](int y, CellRange cells, int stride, QRgb* pixels) {
        for (Cell cell{cells.first.x, y}; cell.x <= cells.last.x; cell.x += stride)
            *pixels++ = maze.solid().test(cell) ? rgb : 0;
    });
}

} // namespace gridwright
