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

bool isDeadEnd(const Maze& maze, Cell cell)
{
    const int bit = cell.x % BitPlane::wordBits;
    return (deadEndsFrom(maze, {cell.x - bit, cell.y}) >> bit & 1) != 0;
}

/// The start's region has a colour that no other gets.
std::size_t hueOf(int region)
{
    return static_cast<std::size_t>(region == 0 ? 0 : 1 + (region - 1) % (regionHues - 1));
}

} // namespace

double routeWidthOf(const Canvas& canvas, const Look& look)
{
    if (look.isDressed())
        return 0.3 * canvas.view.cellSize;
    // In a picture the route is thinner than the walls, so that the two are told apart in black and white.
    if (look.isPicture())
        return std::min(0.6 * look.wallWidthAt(canvas.view.cellSize), 0.15 * canvas.view.cellSize);
    return look.style == Look::Style::Design ? std::min(canvas.scaled(0.11, 2), 7.0)
                                             : std::min(canvas.scaled(0.2, 3), 16.0);
}

std::vector<QRgb> paletteOf(const Theme& theme, Overlays overlays)
{
    std::vector<QRgb> palette;
    for (int i = 0; overlays.distances && i < heatSteps; ++i)
        palette.push_back(theme.heatAt(static_cast<float>(i) / (heatSteps - 1)).rgb());
    for (int i = 0; overlays.regions && i < regionHues; ++i)
        palette.push_back(theme.regionColour(i).rgb());
    return palette;
}

QRgb tintOf(Cell cell, const Flood& flood, Overlays overlays, std::span<const QRgb> palette)
{
    if (!overlays.distances)
        return palette[hueOf(flood.region(cell))];
    const std::optional<int> distance = flood.distance(cell);
    return distance ? palette[static_cast<std::size_t>(*distance * (heatSteps - 1)
                                                       / std::max(flood.longestDistance(), 1))]
                    : 0;
}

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
      m_hasTinyCells(canvas.isRaster() && m_cellPixels < (usesScanlines ? figuresFromPixels : 4)),
      m_palette(paletteOf(canvas.theme, m_overlays))
{
}

bool AnalysisPainter::hasBackground() const
{
    return !m_palette.empty() || (m_hasTinyCells && (m_overlays.route || m_overlays.deadEnds));
}

void AnalysisPainter::tintRow(int y, std::span<const int> columns, QRgb ground, QRgb* colours) const
{
    const Flood& flood = m_analysis->flood;
    const QRgb* palette = m_palette.data();
    const auto colourEach = [&](auto colourOf) {
        std::transform(columns.begin(), columns.end(), colours, colours,
                       [=](int x, QRgb before) { return colourOf(Cell{x, y}, before); });
    };
    if (m_overlays.distances) {
        const std::int64_t perStep =
            ((std::int64_t{heatSteps} - 1) << 32) / std::max(flood.longestDistance(), 1) + 1;
        colourEach([=, labels = flood.distancesOfRow(y)](Cell cell, QRgb /*before*/) {
            const int distance = labels[static_cast<std::size_t>(cell.x)];
            return distance >= 0 ? palette[distance * perStep >> 32] : ground;
        });
    } else if (m_overlays.regions) {
        colourEach(
            [&flood, palette](Cell cell, QRgb /*before*/) { return palette[hueOf(flood.region(cell))]; });
    } else {
        std::fill_n(colours, columns.size(), ground);
    }

    if (m_hasTinyCells && m_overlays.deadEnds) {
        const QRgb colour = m_canvas.theme.trouble.rgb();
        BitPlane deadEnds({m_maze.size().width, 1});
        for (int x = 0; BitPlane::Word & word : deadEnds.words())
            word = deadEndsFrom(m_maze, {BitPlane::wordBits * x++, y});
        colourEach([&deadEnds, colour](Cell cell, QRgb before) {
            return deadEnds.test({cell.x, 0}) ? colour : before;
        });
    }
    if (m_hasTinyCells && m_overlays.route && m_cellPixels >= separateWallsFrom)
        colourEach([&route = m_analysis->route, colour = m_canvas.theme.route.rgb()](Cell cell, QRgb before) {
            return route.test(cell) ? colour : before;
        });
}

void AnalysisPainter::addTo(ScanlineLayers& layers) const
{
    if (hasBackground())
        layers.tint = std::bind_front(&AnalysisPainter::tintRow, this);
    if (m_overlays.route && m_cellPixels < separateWallsFrom)
        layers.routeOnTop = &m_analysis->route;
}

void AnalysisPainter::paintBackground()
{
    if (!hasBackground())
        return;
    std::vector<int> columns(static_cast<std::size_t>(m_cells.size().width));
    std::ranges::generate(columns, [x = m_cells.first.x]() mutable { return x++; });
    // One enlarged image is drawn several times faster than a rectangle for each cell.
    if (m_canvas.isRaster() && m_cellPixels >= 1) {
        m_canvas.cellImage(m_cells, [&](int y, CellRange /*cells*/, int /*stride*/, QRgb* pixels) {
            tintRow(y, columns, 0, pixels);
        });
        return;
    }
    std::vector<QRgb> colours(columns.size());
    for (int y = m_cells.first.y; y <= m_cells.last.y; ++y) {
        tintRow(y, columns, 0, colours.data());
        for (int x = m_cells.first.x; const QRgb colour : colours) {
            if (const Cell cell{x++, y}; colour != 0)
                m_canvas.fill(m_canvas.view.rectOf(cell), colour);
        }
    }
}

void AnalysisPainter::paintFigures(const Doors& doors)
{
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
        if (m_maze.isSolid(cell))
            continue;
        const std::optional<int> number =
            m_overlays.distances ? flood.distance(cell) : flood.region(cell) + 1;
        if (number)
            m_canvas.text(m_canvas.view.toView({cell.x + 0.74, cell.y + 0.78}), QString::number(*number),
                          height, m_canvas.theme.ink, true);
    }
}

} // namespace gridwright
