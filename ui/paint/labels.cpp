#include "ui/paint/painters.h"

#include <algorithm>

namespace gridwright {
namespace {

constexpr double digitWidth = 9;
constexpr double stripHeight = 28;

/// The number of cells from one label to the next (1, 2, 5, 10, 20 …) that leaves `room` for each.
int labelStep(double room, double cellSize)
{
    for (int power = 1;; power *= 10) {
        for (const int step : {power, 2 * power, 5 * power}) {
            if (step * cellSize >= room || step > 10'000)
                return step;
        }
    }
}

std::string columnLabel(const Board& board, int x)
{
    return kindOf(board) == Kind::Sudoku ? std::to_string(x + 1) : columnName(x);
}

/// The strip that holds the row labels, and the one that holds the column labels.
std::array<QRectF, 2> stripsOf(const Viewport& view, const QRectF& area, Size extent)
{
    const QRectF board = view.rectOf(cellsOf(extent));
    const double width = labelRoom(extent).left();
    return {QRectF(std::max(board.left() - width, area.left()), area.top(), width, area.height()),
            QRectF(area.left(), std::min(board.bottom(), area.bottom() - stripHeight), area.width(),
                   stripHeight)};
}

} // namespace

QMarginsF labelRoom(Size extent)
{
    return {20 + digitWidth * static_cast<double>(std::to_string(extent.height - 1).size()), 0, 0,
            stripHeight};
}

std::array<QRectF, 2> labelBoxes(const Viewport& view, const QRectF& area, Size extent, Cell cell)
{
    const auto [rows, columns] = stripsOf(view, area, extent);
    const QPointF centre = view.centreOf(cell);
    return {QRectF(rows.left(), centre.y() - stripHeight / 2, rows.width(), stripHeight),
            QRectF(centre.x() - Canvas::figureReach, columns.top(), 2 * Canvas::figureReach, stripHeight)};
}

void paintLabels(Canvas& canvas, const Board& labelled, Size extent, const Scene& scene)
{
    const QRectF board = canvas.view.rectOf(cellsOf(extent));
    const QRectF& area = canvas.area;
    const auto [rowStrip, columnStrip] = stripsOf(canvas.view, area, extent);
    if (rowStrip.right() > board.left() + 1)
        canvas.fill(rowStrip, canvas.theme.paper);
    if (columnStrip.top() < board.bottom() - 1)
        canvas.fill(columnStrip, canvas.theme.paper);

    const double height = std::clamp(canvas.view.cellSize * (scene.overlays.hasLargeType ? 0.45 : 0.3), 11.0,
                                     scene.overlays.hasLargeType ? 22.0 : 15.0);
    const auto label = [&](QPointF at, const std::string& name, bool isLit) {
        const double reach = Canvas::figureReach;
        if (canvas.dirty.adjusted(-reach, -reach, reach, reach).contains(at))
            canvas.text(at, QString::fromStdString(name), height,
                        isLit ? canvas.theme.ink : canvas.theme.quietInk, isLit);
    };
    const CellRange seen = canvas.view.cellsIn(area, extent);
    const Cell lit = scene.highlight.cells.size() == 1 ? scene.highlight.cells.front() : Cell{-1, -1};

    const auto letters = static_cast<double>(columnLabel(labelled, extent.width - 1).size());
    const int columnStep = labelStep(digitWidth * letters + 5, canvas.view.cellSize);
    for (int x = seen.first.x / columnStep * columnStep; x <= seen.last.x; x += columnStep) {
        const QPointF at(canvas.view.centreOf({x, 0}).x(), columnStrip.center().y() + 2);
        if (at.x() >= rowStrip.right() - 1)
            label(at, columnLabel(labelled, x), x == lit.x);
    }
    const int rowStep = labelStep(height + 4, canvas.view.cellSize);
    for (int y = seen.first.y / rowStep * rowStep; y <= seen.last.y; y += rowStep) {
        const QPointF at(rowStrip.center().x() - 2, canvas.view.centreOf({0, y}).y());
        if (at.y() <= columnStrip.top() + 1)
            label(at, std::to_string(rowNumber(labelled, y)), y == lit.y);
    }
}

} // namespace gridwright
