#include "core/maze/comparison.h"
#include "ui/paint/painters.h"

namespace gridwright {

namespace {

/// Where a cell is too small for a line, each block of cells that holds a difference takes its colour.
void paintDifferingBlocks(Canvas& canvas, CellRange corners, const Maze& maze, const Maze& other)
{
    canvas.cellImage(corners, [&](int y, CellRange cells, int stride, QRgb* pixels) {
        std::fill_n(pixels, (cells.size().width + stride - 1) / stride, 0);
        forEachDifferingWall(maze, other,
                             cells & CellRange{{cells.first.x, y}, {cells.last.x, y + stride - 1}},
                             [&](Wall wall) {
                                 pixels[(wall.corner.x - cells.first.x) / stride] =
                                     (maze.has(wall) ? canvas.theme.graph : canvas.theme.trouble).rgba();
                             });
    });
}

} // namespace

void paintDifferences(Canvas& canvas, const Maze& maze, const Maze& other)
{
    const CellRange corners = canvas.dirtyCells(maze.corners());
    if (corners.isEmpty())
        return;
    if (canvas.hasCellsUnder(6)) {
        paintDifferingBlocks(canvas, corners, maze, other);
        return;
    }

    QList<QLineF> dots;
    QList<QLineF> closed;
    forEachDifferingWall(maze, other, corners, [&](Wall wall) {
        const QLineF whole(canvas.view.cornerOf(wall.corner), canvas.view.cornerOf(wall.end()));
        if (maze.has(wall)) {
            closed << whole;
            return;
        }
        for (const double at : {0.25, 0.5, 0.75})
            dots << QLineF(whole.pointAt(at - 0.01), whole.pointAt(at + 0.01));
    });
    const double width = std::min(canvas.scaled(0.1, 2), 12.0);
    canvas.bars(closed, width, canvas.theme.graph);
    canvas.bars(dots, width, canvas.theme.trouble);
}

} // namespace gridwright
