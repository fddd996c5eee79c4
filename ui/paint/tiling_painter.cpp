#include "core/analysis.h"
#include "core/grid/annotations.h"
#include "core/maze/graph.h"
#include "ui/paint/analysis_painter.h"
#include "ui/paint/curves.h"

namespace gridwright {

namespace {

/// Below this many pixels a cell, colours are painted pixel by pixel, and the grid and the graph are left
/// out.
constexpr double figuresOfTilingFrom = 7;
constexpr double nodesOfTilingFrom = 20;
constexpr double namesFrom = 56;

class TilingPainter {
public:
    TilingPainter(Canvas& canvas, const Maze& maze, const Scene& scene)
        : m_canvas(canvas),
          m_view(canvas.view),
          m_theme(canvas.theme),
          m_maze(maze),
          m_tiling(*maze.tiling()),
          m_scene(scene),
          m_analysis(scene.analysis ? std::get_if<MazeAnalysis>(&scene.analysis->facts) : nullptr),
          m_doors(scene.look.style == Look::Style::Exercise ? Doors() : doorsOf(maze)),
          m_wallWidth(scene.look.wallWidthAt(m_view.cellSize)),
          m_edgeWidth(std::min(canvas.scaled(0.035), 4.0)),
          m_hasTinyCells(canvas.hasCellsUnder(figuresOfTilingFrom))
    {
        const double reach = m_view.cellSize + m_wallWidth;
        const QRectF seen = canvas.dirty.adjusted(-reach, -reach, reach, reach);
        m_tiling.forEachCellBetween(pointOf(m_view.toBoard(seen.bottomLeft())),
                                    pointOf(m_view.toBoard(seen.topRight())),
                                    [this](Cell cell) { m_cells.push_back(cell); });
    }

    void paint()
    {
        paintTints();
        paintGridAndGraph();
        if (m_scene.look.isDressed())
            paintDressedWalls(m_canvas, m_maze, m_scene.look, m_doors);
        else
            paintWalls();
        if (m_analysis)
            paintAnalysis();
        if (m_scene.look.showsEnds) {
            paintEnds();
            paintArrows(m_canvas, m_doors, m_maze, m_wallWidth, !m_scene.overlays.labels);
        }
        paintCodesAndNames();
        paintHighlight();
        paintEditState();
    }

private:
    QPointF centreOf(Cell cell) const { return m_view.placeOf(m_tiling.centreOf(cell)); }
    bool isBare() const { return m_scene.look.isPlain() || m_scene.look.style == Look::Style::Design; }
    bool showsCodes() const { return m_scene.overlays.codes && m_view.cellSize >= codesFrom; }
    double codeHeight() const
    {
        return std::clamp(m_view.cellSize * (m_scene.overlays.hasLargeType ? 0.25 : 0.18), 9.0, 26.0);
    }

    void paintTints()
    {
        const std::vector<QRgb> palette =
            m_analysis ? paletteOf(m_theme, m_scene.overlays) : std::vector<QRgb>();
        const QRgb rock = m_scene.look.isPlain()
                              ? 0
                              : (isBare() ? mixed(m_theme.paper, m_theme.ink, 0.12F) : m_theme.ink).rgb();
        if (palette.empty() && (rock == 0 || m_maze.solidCount() == 0))
            return;
        const auto colourOf = [&](Cell cell) -> QRgb {
            if (m_maze.isSolid(cell))
                return rock;
            return palette.empty() || !m_tiling.contains(cell)
                       ? 0
                       : tintOf(cell, m_analysis->flood, m_scene.overlays, palette);
        };
        if (!m_hasTinyCells) {
            for (const Cell cell : m_cells) {
                if (const QRgb colour = colourOf(cell))
                    fillCell(m_canvas, m_tiling, cell, colour);
            }
            return;
        }
        const QRect area = (m_canvas.dirty & m_view.rectOf(cellsOf(m_tiling.extent()))).toAlignedRect();
        QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
        for (int y = 0; y < image.height(); ++y) {
            auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
            for (int x = 0; x < image.width(); ++x)
                pixels[x] = colourOf(
                    m_tiling.cellAt(pointOf(m_view.toBoard(area.topLeft() + QPointF(x + 0.5, y + 0.5)))));
        }
        m_canvas.painter.drawImage(area.topLeft(), image);
    }

    /// Visits each side in sight once.
    template <class Visit>
    void forEachSide(Visit visit) const
    {
        for (const Cell cell : m_cells) {
            for (const Side& side : m_tiling.sidesOf(cell)) {
                if (side.wall.corner == cell || !m_tiling.contains(side.to))
                    visit(cell, side);
            }
        }
    }

    void addPassage(std::vector<Curve>& curves, Cell cell, const Side& side) const
    {
        std::ranges::copy(passageOf(m_tiling, cell, side), std::back_inserter(curves));
    }

    void paintGridAndGraph()
    {
        if (m_hasTinyCells || (m_scene.look.isPlain() && !m_scene.overlays.answer))
            return;
        std::vector<Curve> lines;
        std::vector<Curve> edges;
        forEachSide([&](Cell cell, const Side& side) {
            if (!m_scene.look.isPlain() && !m_maze.has(side.wall))
                lines.push_back(m_tiling.curveOf(side.wall));
            if (m_scene.overlays.answer && m_maze.isOpen(side))
                addPassage(edges, cell, side);
        });
        paintCurves(m_canvas, lines, std::min(1.0, m_view.cellSize / 12), m_theme.grid);
        if (!m_scene.overlays.answer)
            return;

        std::vector<Curve> lit;
        forEachLitWall([&](Wall wall) {
            if (!m_maze.has(wall) && edgeAcross(m_maze, wall))
                addPassage(lit, wall.corner, {m_tiling.before(wall), wall});
        });
        paintCurves(m_canvas, lit, m_edgeWidth * 4 + 2, translucent(m_theme.pointer, 0.7F));
        const bool isFine = m_view.cellSize < nodesOfTilingFrom;
        paintCurves(m_canvas, edges, m_edgeWidth, isFine ? m_theme.fineGraph() : m_theme.graph);
        for (const Cell cell : m_cells) {
            if (!isFine && !m_maze.isSolid(cell))
                m_canvas.circle(centreOf(cell), std::min(m_canvas.scaled(0.08, 2.5), 10.0), m_theme.paper,
                                m_theme.graph, m_edgeWidth);
        }
    }

    void paintWalls()
    {
        const auto isDoor = [this](Wall wall) {
            return (m_doors.in && m_doors.in->wall == wall) || (m_doors.out && m_doors.out->wall == wall);
        };
        std::vector<Curve> walls;
        forEachSide([&](Cell cell, const Side& side) {
            if (m_maze.has(side.wall)
                && (!isBare() || (!isDoor(side.wall) && (!m_maze.isSolid(cell) || m_maze.isFree(side.to)))))
                walls.push_back(m_tiling.curveAround(cell, side.wall));
        });
        paintCurves(m_canvas, walls, m_wallWidth, m_theme.ink);
    }

    void paintRoute()
    {
        const BitPlane& route = m_analysis->route;
        std::vector<Curve> curves;
        forEachSide([&](Cell cell, const Side& side) {
            if (route.test(cell) && m_maze.isOpen(side) && route.test(side.to))
                addPassage(curves, cell, side);
        });
        for (const std::optional<Entrance>& door : {m_doors.in, m_doors.out}) {
            if (door && route.test(door->cell))
                curves.push_back(m_tiling.wayOut(door->cell, door->wall));
        }
        paintCurves(m_canvas, curves, routeWidthOf(m_canvas, m_scene.look), m_theme.route);
    }

    void paintAnalysis()
    {
        const Overlays overlays = m_scene.overlays;
        if (overlays.route)
            paintRoute();
        const bool hasNumbers = (overlays.distances || overlays.regions) && m_view.cellSize >= 40;
        if (!hasNumbers && !overlays.deadEnds)
            return;
        const double arm = std::min(m_canvas.scaled(0.11, 1), 14.0);
        for (const Cell cell : m_cells) {
            if (overlays.deadEnds && degreeOf(m_maze, cell) == 1)
                m_canvas.cross(centreOf(cell), arm, std::max(1.0, arm / 2.5), m_theme.troubleText);
            if (!hasNumbers || m_maze.isSolid(cell))
                continue;
            if (const std::optional<int> number = overlays.distances ? m_analysis->flood.distance(cell)
                                                                     : m_analysis->flood.region(cell) + 1)
                m_canvas.text(placeOfNumber(m_view, m_tiling, cell), QString::number(*number), codeHeight(),
                              m_theme.ink, true);
        }
    }

    /// A start or a goal that is only a default is grey, and is shown only if something depends on it.
    void paintEnds()
    {
        const Marks& marks = m_maze.marks();
        const bool needsEnds =
            m_scene.overlays.route || m_scene.walker || (m_scene.notes && m_scene.notes->showsStartAndGoals);
        const bool isPicture = m_scene.look.isPicture();
        if (marks.goals.empty() ? needsEnds && !m_doors.out : !(isPicture && m_doors.out)) {
            for (const Cell goal : goalsOf(m_maze))
                paintBadge(m_canvas, centreOf(goal), false, marks.goals.empty());
        }
        if (marks.start ? !(isPicture && m_doors.in)
                        : (needsEnds || m_scene.overlays.distances) && !m_doors.in)
            paintBadge(m_canvas, centreOf(startOf(m_maze)), true, !marks.start);
    }

    void paintCodesAndNames()
    {
        if (m_view.cellSize < codesFrom)
            return;
        std::set<Cell> places;
        for (const Cell cell : m_cells) {
            if (m_maze.isSolid(cell))
                continue;
            places.insert(cell);
            for (const Side& side : m_tiling.sidesOf(cell)) {
                if (!m_tiling.contains(side.wall.corner))
                    places.insert(side.wall.corner);
            }
            // A row or a column is no straight line here, so each cell carries its own name.
            if (m_scene.overlays.labels && m_view.cellSize >= namesFrom && !m_scene.overlays.distances
                && !m_scene.overlays.regions && !m_scene.notes)
                m_canvas.text(placeOfNumber(m_view, m_tiling, cell),
                              QString::fromStdString(mazeCellName(cell)), 0.85 * codeHeight(), m_theme.graph);
        }
        for (const Cell place : places) {
            if (showsCodes())
                m_canvas.text(m_view.placeOf(m_tiling.codePlaceOf(place)),
                              QString::number(m_maze.code(place)), codeHeight(), m_theme.smallInk());
        }
    }

    template <class Visit>
    void forEachLitWall(Visit visit) const
    {
        for (const Cell place : m_scene.highlight.cells) {
            for (const Line line : allLines) {
                if (m_maze.corners().contains(place) && m_scene.highlight.takesIn(line)
                    && m_tiling.hasPlaceFor({place, line}))
                    visit(Wall{place, line});
            }
        }
    }

    void paintHighlight()
    {
        forEachLitWall([this](Wall wall) {
            const Curve curve = m_tiling.curveOf(wall);
            if (m_scene.preview)
                paintWallPreview(m_canvas, curve, m_wallWidth, !m_maze.has(wall));
            else if (m_maze.has(wall))
                paintCurves(m_canvas, {&curve, 1}, std::max(m_wallWidth / 2, 2.0), m_theme.pointer);
        });
        for (const Cell place : m_scene.highlight.cells) {
            if (!m_maze.corners().contains(place))
                continue;
            if (m_tiling.contains(place) && (m_scene.highlight.isWholeCell || !m_scene.highlight.line))
                fillCell(m_canvas, m_tiling, place, translucent(m_theme.pointer, 0.3F));
            if (showsCodes() && !m_scene.highlight.isWholeCell) {
                const QPointF centre = m_view.placeOf(m_tiling.codePlaceOf(place));
                m_canvas.circle(centre, codeHeight() * 0.75, m_theme.pointer, m_theme.ink, 1);
                m_canvas.text(centre, QString::number(m_maze.code(place)), codeHeight(), m_theme.pointerInk,
                              true);
            }
        }
    }

    void paintEditState()
    {
        if (m_scene.walker)
            m_canvas.circle(centreOf(*m_scene.walker), m_canvas.scaled(0.28, 6), m_theme.pointer,
                            m_theme.pointerInk, 2);
        else if (m_scene.cursor && m_scene.hasFocus)
            m_canvas.circle(centreOf(*m_scene.cursor), m_canvas.scaled(0.17, 5), Qt::transparent,
                            m_theme.graph, 2);
        if (const std::optional<QRectF>& area = m_scene.eraserArea)
            m_canvas.circle(m_view.toView(area->center()), area->width() / 2 * m_view.cellSize,
                            translucent(m_theme.pointer, 0.5F), m_theme.ink, 1);
    }

    Canvas& m_canvas;
    const Viewport& m_view;
    const Theme& m_theme;
    const Maze& m_maze;
    const Tiling& m_tiling;
    const Scene& m_scene;
    const MazeAnalysis* m_analysis;
    Doors m_doors;
    double m_wallWidth;
    double m_edgeWidth;
    bool m_hasTinyCells;
    std::vector<Cell> m_cells;
};

} // namespace

QPointF placeOfNumber(const Viewport& view, const Tiling& tiling, Cell cell)
{
    const Point centre = tiling.centreOf(cell);
    return view.placeOf(centre + (centre - tiling.codePlaceOf(cell)).unit() * 0.27);
}

void paintTiledMaze(Canvas& canvas, const Maze& maze, const Scene& scene)
{
    TilingPainter(canvas, maze, scene).paint();
}

} // namespace gridwright
