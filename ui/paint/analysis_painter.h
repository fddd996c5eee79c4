#pragma once

#include "ui/paint/painters.h"

namespace gridwright {

class Flood;
struct MazeAnalysis;

double routeWidthOf(const Canvas& canvas, const Look& look);
/// The colours of the distances or the regions; none if neither is shown.
std::vector<QRgb> paletteOf(const Theme& theme, Overlays overlays);
/// The colour of a free cell, or 0 if it has none.
QRgb tintOf(Cell cell, const Flood& flood, Overlays overlays, std::span<const QRgb> palette);

/// Paints the analysis of a maze of squares over its visible cells. Without an analysis it paints nothing.
class AnalysisPainter {
public:
    AnalysisPainter(Canvas& canvas, const Maze& maze, const Scene& scene, CellRange visible,
                    bool usesScanlines);

    /// Whether `paintBackground` colours anything.
    bool hasBackground() const;
    /// Paints under the walls: regions or distances, and the route and dead ends if the cells are tiny.
    void paintBackground();
    /// Has the scanlines paint the background in place of `paintBackground`.
    void addTo(ScanlineLayers& layers) const;
    /// Paints over the walls: the route, dead ends and numbers.
    void paintFigures(const Doors& doors);

private:
    void tintRow(int y, std::span<const int> columns, QRgb ground, QRgb* colours) const;
    void paintRouteLine(const Doors& doors);
    void paintDeadEnds();
    void paintNumbers();

    Canvas& m_canvas;
    const Maze& m_maze;
    const MazeAnalysis* m_analysis;
    Overlays m_overlays;
    CellRange m_cells;
    double m_cellPixels;
    double m_routeWidth;
    /// Whether cells are too small for lines, crosses and numbers, and so are only coloured.
    bool m_hasTinyCells;
    std::vector<QRgb> m_palette;
};

} // namespace gridwright
