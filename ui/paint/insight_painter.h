#pragma once

#include "ui/paint/canvas.h"
#include "ui/paint/scene.h"

namespace gridwright {

struct MazeAnalysis;

/// Paints a maze's analysis over its visible cells. Without an analysis it paints nothing.
class InsightPainter {
public:
    InsightPainter(Canvas& canvas, const Maze& maze, const Scene& scene, CellRange visible);

    /// Whether `paintGround` colours anything.
    bool hasGround() const;
    /// Under the walls: regions or distances, and what is too small to be a figure.
    void paintGround();
    /// Over the walls: the route, dead ends and numbers.
    void paintFigures();

private:
    /// Gives each block of cells that fills a pixel the colours that `fillRow` writes for the blocks' first
    /// cells.
    void paintAsImage(const std::function<void(int y, CellRange cells, int stride, QRgb* pixels)>& fillRow);
    QRgb tintOf(Cell cell) const;
    void paintRouteLine();
    void paintDeadEnds();
    void paintNumbers();

    Canvas& m_canvas;
    const Maze& m_maze;
    const MazeAnalysis* m_analysis;
    Overlays m_overlays;
    CellRange m_cells;
    double m_cellPixels;
    /// Whether cells are too small for figures.
    bool m_isFine;
    std::vector<QRgb> m_palette;
};

} // namespace gridwright
