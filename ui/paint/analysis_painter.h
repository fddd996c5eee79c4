#pragma once

#include "ui/paint/canvas.h"
#include "ui/paint/scene.h"

namespace gridwright {

struct MazeAnalysis;

/// Paints a maze's analysis over its visible cells. Without an analysis it paints nothing.
class AnalysisPainter {
public:
    AnalysisPainter(Canvas& canvas, const Maze& maze, const Scene& scene, CellRange visible);

    /// Whether `paintBackground` colours anything.
    bool hasBackground() const;
    /// Under the walls: regions or distances, and what is too small to be a figure.
    void paintBackground();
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
