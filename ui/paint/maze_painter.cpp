#include "core/analysis.h"
#include "core/grid/annotations.h"
#include "core/grid/runs.h"
#include "core/maze/analysis.h"
#include "core/maze/border.h"
#include "core/maze/graph.h"
#include "ui/paint/analysis_painter.h"
#include "ui/paint/painters.h"
#include "ui/paint/tracing.h"

#include <algorithm>

namespace gridwright {
namespace {

/// The cell size from which the graph's nodes are worth drawing.
constexpr double nodesFrom = 20;

constexpr std::size_t mostCellsAsLines = std::size_t{160} * 160;
constexpr double strayLineLength = 0.3;
constexpr QPointF codeOffset(0.2, 0.2);

class MazePainter {
public:
    MazePainter(Canvas& canvas, const Maze& maze, const Scene& scene)
        : m_canvas(canvas),
          m_view(canvas.view),
          m_theme(canvas.theme),
          m_maze(maze),
          m_cells(canvas.dirtyCells(maze.size())),
          m_corners(canvas.dirtyCells(maze.corners())),
          m_wallWidth(scene.look.wallWidthAt(m_view.cellSize)),
          m_edgeWidth(std::min(canvas.scaled(0.035), 4.0)),
          m_codeShare(scene.overlays.hasLargeType ? 0.27 : 0.17)
    {
    }

    void paint(const Scene& scene)
    {
        if (scene.overlays.codes)
            paintExtraCells();
        if (scene.tracing)
            paintTracing(*scene.tracing);
        const Look& look = scene.look;
        const bool usesScanlines = needsScanlines(m_canvas) && !needsLines(look);
        const Doors doors =
            look.style == Look::Style::Exercise || m_maze.marks().isEndless ? Doors() : doorsOf(m_maze);
        AnalysisPainter analysis(m_canvas, m_maze, scene, m_cells, usesScanlines);
        if (usesScanlines) {
            ScanlineLayers layers{.hasGraph = scene.overlays.answer,
                                  .isTransparent = scene.tracing != nullptr};
            analysis.addTo(layers);
            paintMazeScanlines(m_canvas, m_maze, layers);
            paintCellTints(scene);
            paintSolidCells(m_canvas, m_maze, m_theme.ink, true);
        } else {
            analysis.paintBackground();
            paintCellTints(scene);
            paintLines(scene, doors);
        }
        analysis.paintFigures(doors);
        if (!look.isPlain()) {
            paintStrayLines();
            paintFloors(m_canvas, m_maze.marks(), m_cells);
        }
        if (look.showsEnds) {
            paintEnds(m_canvas, m_maze.marks(), look.isPicture() ? doors : Doors(), m_cells);
            paintImpliedMarks(scene, doors);
            paintArrows(m_canvas, doors, m_maze, m_wallWidth, !scene.overlays.labels);
        }
        if (scene.showsBreaches && scene.analysis)
            paintBreaches(m_canvas, std::get<MazeAnalysis>(scene.analysis->facts).breaches);
        const bool showsCodes = scene.overlays.codes && m_view.cellSize >= codesFrom;
        if (showsCodes)
            paintCodes(scene.highlight, analysis.hasBackground() ? m_theme.ink : m_theme.smallInk());
        if (scene.preview)
            paintPreview(*scene.preview);
        paintHighlight(scene, showsCodes);
        paintEditState(scene);
    }

private:
    QLineF lineOf(Wall wall) const
    {
        QLineF line(m_canvas.snapped(m_view.cornerOf(wall.corner), m_wallWidth),
                    m_canvas.snapped(m_view.cornerOf(wall.end()), m_wallWidth));
        if (m_maze.pointsOutside(wall) && !line.isNull())
            line.setLength(std::clamp(line.length() * strayLineLength, 5.0, 20.0));
        return line;
    }

    CellRange allCellsInSight() const
    {
        return CellRange::between(cellAt(m_view.toBoard(m_canvas.dirty.topLeft())),
                                  cellAt(m_view.toBoard(m_canvas.dirty.bottomRight())));
    }

    QPointF codeCentre(Cell corner) const { return m_view.toView(QPointF(corner.x, corner.y) + codeOffset); }
    double codeHeight() const { return std::clamp(m_view.cellSize * m_codeShare, 9.0, 130 * m_codeShare); }

    void paintExtraCells()
    {
        const Cell last = cellsOf(m_maze.corners()).last;
        m_canvas.fill(m_view.rectOf({{0, last.y}, last}), m_theme.shade);
        m_canvas.fill(m_view.rectOf({{last.x, 0}, last}), m_theme.shade);
    }

    /// Scanlines know only the usual look, which a maze with very many cells is given on the screen in any
    /// view.
    bool needsLines(const Look& look) const
    {
        const bool areVisible = m_view.cellSize * m_canvas.pixelRatio() >= separateWallsFrom;
        if (look.isPicture())
            return areVisible
                   && (look.isPlain() || look.hasBlocks || look.wallWidth > 0 || look.cellSize > 0);
        return look.style == Look::Style::Design && m_view.cellSize >= 4
               && m_maze.size().area() <= mostCellsAsLines;
    }

    void paintTracing(const Tracing& tracing)
    {
        const QPointF unit = m_view.toView({1, 1}) - m_view.origin;
        QPainter& painter = m_canvas.painter;
        painter.save();
        painter.setRenderHint(QPainter::SmoothPixmapTransform,
                              tracing.image.width() > 8 * tracing.underlay.size.width);
        painter.setOpacity(tracing.underlay.opacityPercent / 100.0);
        painter.setTransform(tracing.toBoard
                                 * QTransform(unit.x(), 0, 0, unit.y(), m_view.origin.x(), m_view.origin.y()),
                             true);
        painter.drawImage(QPointF(), tracing.image);
        painter.restore();
    }

    void paintCellTints(const Scene& scene)
    {
        if (!scene.look.isPlain())
            paintPaintedCells(m_canvas, m_maze.marks(), m_cells);
        const bool isImplied = m_maze.marks().isForContest && m_maze.marks().goals.empty();
        paintGoalArea(m_canvas, isImplied ? goalsOf(m_maze) : std::set<Cell>(), m_cells);
        paintGoalArea(m_canvas, m_maze.marks().goals, m_cells);
    }

    void paintLines(const Scene& scene, const Doors& doors)
    {
        const Look& look = scene.look;
        if (!look.isPlain())
            m_canvas.gridLines(m_maze.marks().isEndless ? allCellsInSight() : m_cells, 1,
                               std::min(1.0, m_view.cellSize / 12),
                               scene.tracing ? translucent(m_theme.ink, 0.12F) : m_theme.grid);
        if (scene.overlays.answer) {
            paintLitEdges(scene.highlight);
            paintGraph();
        }
        if (look.style == Look::Style::Design)
            paintSolidCells(m_canvas, m_maze,
                            scene.tracing ? translucent(m_theme.ink, 0.16F)
                                          : mixed(m_theme.paper, m_theme.ink, 0.12F),
                            false);
        else if (!look.isPlain())
            paintSolidCells(m_canvas, m_maze, m_theme.ink, false);
        if (look.isDressed())
            paintDressedWalls(m_canvas, m_maze, look, doors);
        else
            paintWalls(m_canvas, m_maze, look, doors);
    }

    void paintStrayLines()
    {
        for (const Wall stray : strayLines(m_maze)) {
            if (m_corners.contains(stray.corner))
                m_canvas.line(lineOf(stray), std::max(m_wallWidth, 1.0), m_theme.trouble);
        }
    }

    void paintGraph()
    {
        QList<QLineF> lines;
        for (const Direction way : {Direction::Up, Direction::Right}) {
            forEachRun(
                m_cells, neighbour({}, way), [&](Cell cell) { return m_maze.isOpen(cell, way); },
                [&](Cell from, Cell to) { lines.emplace_back(m_view.centreOf(from), m_view.centreOf(to)); });
        }
        const bool isFine = m_view.cellSize < nodesFrom;
        m_canvas.bars(lines, m_edgeWidth, isFine ? m_theme.fineGraph() : m_theme.graph);
        if (isFine)
            return;

        QList<QPointF> nodes;
        for (const Cell cell : m_cells) {
            if (!m_maze.isSolid(cell))
                nodes << m_canvas.snapped(m_view.centreOf(cell), m_edgeWidth);
        }
        const double radius = std::min(m_canvas.scaled(0.08, 2.5), 10.0);
        m_canvas.stamp(nodes, radius + m_edgeWidth, [&](Canvas& canvas, QPointF centre) {
            canvas.circle(centre, radius, m_theme.paper, m_theme.graph, m_edgeWidth);
        });
    }

    void paintLitEdges(const Highlight& highlight)
    {
        for (const Cell corner : highlight.cells) {
            for (const Line line : bothLines) {
                const std::optional<Edge> edge = edgeAcross(m_maze, {corner, line});
                if (edge && highlight.takesIn(line) && !m_maze.has({corner, line})) {
                    m_canvas.line({m_view.centreOf(edge->from), m_view.centreOf(edge->to)},
                                  m_edgeWidth * 4 + 2, translucent(m_theme.pointer, 0.7F));
                }
            }
        }
    }

    /// Paints the corner codes, except the highlighted ones, which `paintHighlight` draws.
    void paintCodes(const Highlight& highlight, const QColor& colour)
    {
        std::array<QList<QPointF>, 4> places;
        for (const Cell corner : m_corners) {
            if (!m_maze.isSolid(corner)
                && (highlight.isWholeCell || std::ranges::count(highlight.cells, corner) == 0))
                places[static_cast<std::size_t>(m_maze.code(corner))] << codeCentre(corner).toPoint();
        }
        for (int code = 0; const QList<QPointF>& centres : places) {
            const QString digit = QString::number(code++);
            m_canvas.stamp(centres, codeHeight(), [&](Canvas& canvas, QPointF centre) {
                canvas.text(centre, digit, codeHeight(), colour);
            });
        }
    }

    void paintPreview(const ClickPreview& preview)
    {
        for (const Line line : bothLines) {
            const Wall wall{preview.cell, line};
            const bool comes = ((preview.symbol - '0') & static_cast<int>(line)) != 0;
            const QLineF along = lineOf(wall);
            if (comes != m_maze.has(wall) && !along.isNull())
                paintWallPreview(m_canvas,
                                 {pointOf(m_view.toBoard(along.p1())), pointOf(m_view.toBoard(along.p2()))},
                                 m_wallWidth, comes);
        }
    }

    void paintHighlight(const Scene& scene, bool showsCodes)
    {
        const Highlight& highlight = scene.highlight;
        for (const Cell corner : highlight.cells) {
            if (highlight.isWholeCell)
                m_canvas.fill(m_view.rectOf(corner), translucent(m_theme.pointer, 0.3F));
            if (highlight.isWholeCell || !m_corners.contains(corner))
                continue;
            for (const Line line : bothLines) {
                if (!scene.preview && highlight.takesIn(line) && m_maze.has({corner, line}))
                    m_canvas.line(lineOf({corner, line}), std::max(m_wallWidth / 2, 2.0), m_theme.pointer);
            }
            if (showsCodes) {
                m_canvas.circle(codeCentre(corner), codeHeight() * 0.75, m_theme.pointer, m_theme.ink, 1);
                m_canvas.text(codeCentre(corner), QString::number(m_maze.code(corner)), codeHeight(),
                              m_theme.pointerInk, true);
            } else if (scene.look.style != Look::Style::Design) {
                m_canvas.circle(m_view.cornerOf(corner), std::max(m_wallWidth * 0.9, 3.5), m_theme.pointer,
                                m_theme.ink, 1);
            }
        }
    }

    /// Paints the default start and goal if the maze has none marked and something shown depends on them.
    void paintImpliedMarks(const Scene& scene, const Doors& doors)
    {
        Marks implied;
        const bool needsGoal =
            scene.overlays.route || scene.walker || (scene.notes && scene.notes->showsStartAndGoals);
        if (!m_maze.marks().start && (needsGoal || scene.overlays.distances))
            implied.start = startOf(m_maze);
        if (m_maze.marks().goals.empty() && needsGoal)
            implied.goals = goalsOf(m_maze);
        paintEnds(m_canvas, implied, doors, m_cells, true);
    }

    void paintEditState(const Scene& scene)
    {
        const QRectF around = m_canvas.area.adjusted(-10, -10, 10, 10);
        if (scene.selection) {
            const double gap = m_wallWidth / 2 + 2;
            const QRectF box = m_view.rectOf(*scene.selection).adjusted(-gap, -gap, gap, gap) & around;
            m_canvas.fill(box, translucent(m_theme.graph, 0.13F));
            m_canvas.painter.setRenderHint(QPainter::Antialiasing, false);
            m_canvas.painter.setBrush(Qt::NoBrush);
            for (const QPen& pen : {QPen(m_theme.paper, 2), QPen(m_theme.graph, 2, Qt::DashLine)}) {
                m_canvas.painter.setPen(pen);
                m_canvas.painter.drawRect(box);
            }
            m_canvas.painter.setRenderHint(QPainter::Antialiasing);
        } else if (scene.walker) {
            m_canvas.circle(m_view.centreOf(*scene.walker), m_canvas.scaled(0.28, 6), m_theme.pointer,
                            m_theme.pointerInk, 2);
        } else if (scene.cursor && scene.hasFocus && scene.isCursorOnCell) {
            const double inset = m_wallWidth / 2 + 3;
            m_canvas.frame(m_view.rectOf(*scene.cursor).adjusted(inset, inset, -inset, -inset), 2,
                           m_theme.graph);
        } else if (scene.cursor && scene.hasFocus) {
            paintCursor(*scene.cursor);
        }
        if (scene.eraserArea) {
            const QRectF box = QRectF(m_view.toView(scene.eraserArea->topLeft()),
                                      m_view.toView(scene.eraserArea->bottomRight()))
                                   .normalized();
            m_canvas.fill(box, translucent(m_theme.pointer, 0.5F));
            m_canvas.frame(box, 1, m_theme.ink);
        }
    }

    void paintCursor(Cell corner)
    {
        const double reach = std::max(m_wallWidth * 1.2, 5.0);
        const QRectF box(m_view.cornerOf(corner) - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
        m_canvas.frame(box, 4, m_theme.paper);
        m_canvas.frame(box, 2, m_theme.graph);
    }

    Canvas& m_canvas;
    const Viewport& m_view;
    const Theme& m_theme;
    const Maze& m_maze;
    CellRange m_cells;
    CellRange m_corners;
    double m_wallWidth;
    double m_edgeWidth;
    double m_codeShare;
};

} // namespace

void paint(Canvas& canvas, const Maze& maze, const Scene& scene)
{
    if (scene.look.tint)
        paintTint(canvas, maze, *scene.look.tint);
    if (maze.tiling())
        paintTiledMaze(canvas, maze, scene);
    else
        MazePainter(canvas, maze, scene).paint(scene);
}

} // namespace gridwright
