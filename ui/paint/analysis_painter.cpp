#include "ui/paint/analysis_painter.h"

#include "core/analysis.h"
#include "core/grid/runs.h"
#include "core/maze/entrances.h"
#include "core/maze/graph.h"

#include <cmath>

namespace gridwright {
namespace {

constexpr double figuresFromPixels = 10;
constexpr int heatSteps = 256;
constexpr int regionHues = 12;
/// Below this cell size in pixels, the route is drawn over the walls, which would otherwise hide it.
constexpr double routeUnderWallsFrom = 2;

bool isDeadEnd(const Maze& maze, Cell cell)
{
    const int bit = cell.x % BitPlane::wordBits;
    return (deadEndsFrom(maze, {cell.x - bit, cell.y}) >> bit & 1) != 0;
}

/// In a picture the route is thinner than the walls, so that the two are told apart in black and white.
double routeWidthOf(const Canvas& canvas, const Look& look)
{
    if (look.isPicture())
        return std::min(0.6 * look.wallWidthAt(canvas.view.cellSize), 0.15 * canvas.view.cellSize);
    return look.style == Look::Style::Design ? std::min(canvas.scaled(0.11, 2), 7.0)
                                             : std::min(canvas.scaled(0.2, 3), 16.0);
}

} // namespace

AnalysisPainter::AnalysisPainter(Canvas& canvas, const Maze& maze, const Scene& scene, CellRange visible,
                                 bool usesScanlines)
    : m_canvas(canvas),
      m_maze(maze),
      m_analysis(scene.analysis && !visible.isEmpty() ? std::get_if<MazeAnalysis>(&scene.analysis->facts)
                                                      : nullptr),
      m_overlays(m_analysis ? scene.overlays : Overlays{}),
      m_cells(visible),
      m_cellPixels(canvas.view.cellSize * canvas.pixelRatio()),
      m_routeWidth(routeWidthOf(canvas, scene.look)),
      m_hasTinyCells(canvas.isRaster() && m_cellPixels < (usesScanlines ? figuresFromPixels : 4))
{
    for (int i = 0; m_overlays.distances && i < heatSteps; ++i)
        m_palette.push_back(canvas.theme.heatAt(static_cast<float>(i) / (heatSteps - 1)).rgb());
    for (int i = 0; m_overlays.regions && i < regionHues; ++i)
        m_palette.push_back(canvas.theme.regionColour(i).rgb());
}

bool AnalysisPainter::hasBackground() const
{
    return !m_palette.empty() || (m_hasTinyCells && (m_overlays.route || m_overlays.deadEnds));
}

QRgb AnalysisPainter::tintOf(Cell cell) const
{
    const Flood& flood = m_analysis->flood;
    if (m_overlays.distances) {
        const std::optional<int> distance = flood.distance(cell);
        const double perStep = (heatSteps - 1.0) / std::max(flood.longestDistance(), 1);
        return distance ? m_palette[static_cast<std::size_t>(*distance * perStep)] : 0;
    }
    if (!m_overlays.regions)
        return 0;
    // The start's region has a colour that no other gets.
    const int region = flood.region(cell);
    return m_palette[static_cast<std::size_t>(region == 0 ? 0 : 1 + (region - 1) % (regionHues - 1))];
}

void AnalysisPainter::paintBackground()
{
    if (!hasBackground())
        return;
    if (!m_hasTinyCells) {
        for (const Cell cell : m_cells) {
            if (const QRgb tint = tintOf(cell))
                m_canvas.fill(m_canvas.view.rectOf(cell), tint);
        }
        return;
    }
    const QRgb route = m_canvas.theme.route.rgb();
    const QRgb deadEnd = m_canvas.theme.trouble.rgb();
    m_canvas.cellImage(m_cells, [&](int y, CellRange cells, int stride, QRgb* pixels) {
        for (Cell cell{cells.first.x, y}; cell.x <= cells.last.x;) {
            const int wordStart = cell.x - cell.x % BitPlane::wordBits;
            const BitPlane::Word onRoute = m_overlays.route ? m_analysis->route.wordAt(cell) : 0;
            const BitPlane::Word deadEnds = m_overlays.deadEnds ? deadEndsFrom(m_maze, {wordStart, y}) : 0;
            for (; cell.x <= std::min(cells.last.x, wordStart + BitPlane::wordBits - 1); cell.x += stride) {
                const QRgb ground = (deadEnds >> (cell.x - wordStart) & 1) != 0 ? deadEnd : tintOf(cell);
                *pixels++ = (onRoute >> (cell.x - wordStart) & 1) != 0 ? route : ground;
            }
        }
    });
}

void AnalysisPainter::paintFigures(const Doors& doors)
{
    if (m_overlays.route && m_hasTinyCells && m_cellPixels < routeUnderWallsFrom) {
        const QRgb colour = m_canvas.theme.route.rgb();
        m_canvas.cellImage(m_cells, [&](int y, CellRange cells, int stride, QRgb* pixels) {
            std::fill_n(pixels, (cells.size().width + stride - 1) / stride, 0);
            for (int x = cells.first.x - cells.first.x % BitPlane::wordBits; x <= cells.last.x;
                 x += BitPlane::wordBits) {
                BitPlane::Word bits = 0;
                for (int row = y; row < std::min(y + stride, cells.last.y + 1); ++row)
                    bits |= m_analysis->route.wordAt({x, row});
                for (; bits != 0; bits &= bits - 1) {
                    if (const int column = x + std::countr_zero(bits); cells.contains({column, y}))
                        pixels[(column - cells.first.x) / stride] = colour;
                }
            }
        });
    }
    if (m_hasTinyCells)
        return;
    if (m_overlays.route)
        paintRouteLine(doors);
    if (m_overlays.deadEnds)
        paintDeadEnds();
    if (!m_palette.empty())
        paintNumbers();
}

void AnalysisPainter::paintRouteLine(const Doors& doors)
{
    const BitPlane& route = m_analysis->route;
    QList<QLineF> lines;
    for (const Direction way : {Direction::Up, Direction::Right}) {
        forEachRun(
            m_cells, neighbour({}, way),
            [&](Cell cell) {
                return route.test(cell) && m_maze.isOpen(cell, way) && route.test(neighbour(cell, way));
            },
            [&](Cell from, Cell to) {
                lines.emplace_back(m_canvas.view.centreOf(from), m_canvas.view.centreOf(to));
            });
    }
    for (const std::optional<Entrance>& door : {doors.in, doors.out}) {
        if (door && route.test(door->cell)) {
            const QLineF outward(m_canvas.view.centreOf(door->cell),
                                 m_canvas.view.centreOf(neighbour(door->cell, door->side)));
            lines.emplace_back(outward.p1(), outward.center());
        }
    }
    m_canvas.bars(lines, m_routeWidth, m_canvas.theme.route);
}

void AnalysisPainter::paintDeadEnds()
{
    QList<QPointF> centres;
    for (const Cell cell : m_cells) {
        if (isDeadEnd(m_maze, cell))
            centres << m_canvas.snapped(m_canvas.view.centreOf(cell), 1);
    }
    const double arm = std::min(m_canvas.scaled(0.11, 2.5), 14.0);
    m_canvas.stamp(centres, 2 * arm, [arm](Canvas& canvas, QPointF centre) {
        canvas.cross(centre, arm, std::max(1.5, arm / 2.5), canvas.theme.troubleText);
    });
}

void AnalysisPainter::paintNumbers()
{
    // The numbers repeat what the colours show, for people who cannot tell the colours apart.
    const Flood& flood = m_analysis->flood;
    const int largest = m_overlays.distances ? flood.longestDistance() : flood.regions();
    const double height = std::clamp(m_canvas.view.cellSize * 0.19, 9.0, 20.0);
    const double width = 0.7 * height * static_cast<double>(std::to_string(largest).size());
    if (m_canvas.view.cellSize < std::max(36.0, 2.3 * width))
        return;
    for (const Cell cell : m_cells) {
        const std::optional<int> number =
            m_overlays.distances ? flood.distance(cell) : flood.region(cell) + 1;
        if (number && !m_maze.isSolid(cell))
            m_canvas.text(m_canvas.view.toView({cell.x + 0.74, cell.y + 0.78}), QString::number(*number),
                          height, m_canvas.theme.ink, true);
    }
}

} // namespace gridwright
