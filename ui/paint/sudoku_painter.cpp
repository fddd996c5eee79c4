#include "core/analysis.h"
#include "core/sudoku/conflicts.h"
#include "core/sudoku/hint.h"
#include "ui/paint/painters.h"

#include <QPainterPath>

#include <algorithm>

namespace gridwright {
namespace {

class SudokuPainter {
public:
    SudokuPainter(Canvas& canvas, const Sudoku& sudoku, const Scene& scene)
        : m_canvas(canvas),
          m_theme(canvas.theme),
          m_sudoku(sudoku),
          m_scene(scene),
          m_conflicts(scene.overlays.answer ? findConflicts(sudoku) : std::vector<Conflict>())
    {
    }

    void paint()
    {
        paintShading();
        m_canvas.gridLines(Sudoku::cells(), 1, 1, mixed(m_theme.grid, m_theme.ink, 0.1F));
        m_canvas.gridLines(Sudoku::cells(), 3, m_canvas.scaled(0.045), m_theme.ink);
        for (const Conflict& conflict : m_conflicts) {
            for (std::size_t i = 1; i < conflict.cells.size(); ++i)
                paintLink(conflict.cells[i - 1], conflict.cells[i]);
        }
        paintDigits();
        paintPencilMarks();
        if (m_scene.hint)
            paintHint(*m_scene.hint);
        else if (m_scene.overlays.differences && m_scene.analysis && m_sudoku != Sudoku())
            paintDifferences(std::get<SudokuAnalysis>(m_scene.analysis->facts));
        // The digit pad types into this cell, so the cursor is shown even without the keyboard focus.
        if (m_scene.cursor)
            m_canvas.frame(rectOf(*m_scene.cursor).adjusted(2, 2, -1, -1), 3,
                           m_scene.hasFocus ? m_theme.graph : m_theme.quietInk);
    }

private:
    QRectF rectOf(auto cells) const { return m_canvas.view.rectOf(cells); }
    QColor tint(const QColor& colour, float share) const { return mixed(m_theme.paper, colour, share); }
    double digitHeight() const { return m_canvas.scaled(m_canvas.view.cellSize < 14 ? 0.9 : 0.52); }

    QPointF noteCentre(Cell cell, int digit) const
    {
        const Cell place{(digit - 1) % 3, (digit - 1) / 3};
        return m_canvas.view.toView({cell.x + 0.22 + 0.28 * place.x, cell.y + 0.22 + 0.28 * place.y});
    }

    /// The digit under the cursor, which is highlighted wherever it appears; 0 if there is none.
    int chosenDigit() const
    {
        return m_scene.overlays.peers && m_scene.cursor && !m_scene.hint && m_scene.selectedCells.empty()
                   ? m_sudoku.digit(*m_scene.cursor)
                   : 0;
    }

    void paintShading()
    {
        if (m_scene.hint) {
            for (const Unit unit : m_scene.hint->units)
                m_canvas.fill(rectOf(unit.cells()), translucent(m_theme.route, 0.13F));
        } else if (m_scene.overlays.peers && m_scene.cursor) {
            for (const Unit unit : unitsOf(*m_scene.cursor))
                m_canvas.fill(rectOf(unit.cells()), tint(m_theme.graph, 0.07F));
        }
        for (const Conflict& conflict : m_conflicts)
            m_canvas.fill(rectOf(conflict.unit.cells()), tint(m_theme.trouble, 0.12F));
        for (const Cell cell : Sudoku::cells()) {
            if (chosenDigit() != 0 && m_sudoku.digit(cell) == chosenDigit())
                m_canvas.fill(rectOf(cell), tint(m_theme.graph, 0.22F));
        }
        for (const Cell cell : m_scene.selectedCells) {
            m_canvas.fill(rectOf(cell), tint(m_theme.graph, 0.22F));
            m_canvas.frame(rectOf(cell).adjusted(3, 3, -2, -2), 1.5, m_theme.graph);
        }
        for (const Cell cell : m_scene.highlight.cells)
            m_canvas.fill(rectOf(cell), translucent(m_theme.pointer, 0.25F));
    }

    void paintLink(Cell from, Cell to)
    {
        // The line is curved so that it passes between the digits on its way and not through them.
        const Viewport& view = m_canvas.view;
        const QLineF chord(view.centreOf(from), view.centreOf(to));
        const QLineF normal = chord.normalVector().unitVector();
        const double bow = chord.length() > 1.5 * view.cellSize ? 0.6 * view.cellSize : 0;
        const QPointF aside = QPointF(normal.dx(), normal.dy()) * bow;
        QPainterPath path(chord.p1());
        path.cubicTo(chord.pointAt(0.15) + aside, chord.pointAt(0.85) + aside, chord.p2());
        m_canvas.painter.strokePath(path, QPen(m_theme.troubleText, m_canvas.scaled(0.04)));
    }

    void paintDigits()
    {
        const std::vector<Cell> conflictCells = conflictingCells(m_conflicts);
        const QColor entryInk = hasGivens(m_sudoku) ? m_theme.graph : m_theme.ink;
        for (const Cell cell : Sudoku::cells()) {
            const QPointF centre = m_canvas.view.centreOf(cell);
            QColor colour = m_sudoku.isGiven(cell) ? m_theme.ink : entryInk;
            if (std::ranges::binary_search(conflictCells, cell)) {
                const bool isLit = std::ranges::count(m_scene.highlight.cells, cell) > 0;
                m_canvas.circle(centre, m_canvas.scaled(0.38), tint(m_theme.pointer, isLit ? 0.3F : 0),
                                m_theme.troubleText, m_canvas.scaled(0.045));
                colour = m_theme.troubleText;
            }
            if (const int digit = m_sudoku.digit(cell))
                m_canvas.text(centre, QString::number(digit), digitHeight(), colour, m_sudoku.isGiven(cell));
        }
    }

    /// While a hint rules candidates out, all candidates are shown so that its reason can be followed.
    void paintPencilMarks()
    {
        const bool isExplaining =
            m_scene.hint && !m_scene.hint->removals.empty() && !m_scene.hint->units.empty();
        const Candidates candidates = isExplaining ? notedCandidates(m_sudoku) : Candidates(m_sudoku);
        for (const Cell cell : Sudoku::cells()) {
            const Digits marks = m_sudoku.pencilMarks(cell);
            const bool isAutomatic = isExplaining || (marks == 0 && m_scene.overlays.candidates);
            if (m_scene.hint && m_scene.hint->placement && m_scene.hint->placement->cell == cell)
                continue;
            for (const int digit : digitsIn(isAutomatic ? candidates.at(cell) : marks)) {
                m_canvas.text(noteCentre(cell, digit), QString::number(digit), m_canvas.scaled(0.24),
                              digit == chosenDigit() ? m_theme.graph : m_theme.smallInk(),
                              digit == chosenDigit());
            }
        }
    }

    /// Rings the digits that the hint's reason uses, and strikes through those that it rules out.
    void paintHint(const Deduction& hint)
    {
        const double width = m_canvas.scaled(0.035, 1.5);
        const auto forEachDigit = [&](const std::vector<CellDigits>& items, auto mark) {
            for (const auto& [cell, digits] : items) {
                const bool isFilled = m_sudoku.digit(cell) != 0;
                for (const int digit : digitsIn(digits))
                    mark(isFilled ? m_canvas.view.centreOf(cell) : noteCentre(cell, digit),
                         m_canvas.scaled(isFilled ? 0.36 : 0.155));
            }
        };
        forEachDigit(hint.evidence, [&](QPointF centre, double radius) {
            m_canvas.circle(centre, radius, Qt::transparent, m_theme.route, width);
        });
        forEachDigit(hint.removals, [&](QPointF centre, double radius) {
            m_canvas.circle(centre, radius, translucent(m_theme.trouble, 0.2F));
            const QPointF slant(radius * 0.8, -radius * 0.8);
            m_canvas.line({centre - slant, centre + slant}, width, m_theme.trouble);
        });
        if (hint.placement) {
            const QPointF centre = m_canvas.view.centreOf(hint.placement->cell);
            m_canvas.circle(centre, m_canvas.scaled(0.38), m_theme.route);
            m_canvas.text(centre, QString::number(lowestDigit(hint.placement->digits)), digitHeight(),
                          m_theme.paper, true);
        }
    }

    void paintDifferences(const SudokuAnalysis& analysis)
    {
        for (const Cell cell : analysis.differences()) {
            const double inset = m_canvas.scaled(0.08);
            const QRectF box = rectOf(cell).adjusted(inset, inset, -inset, -inset);
            m_canvas.painter.setPen(QPen(m_theme.quietInk, 1, Qt::DashLine));
            m_canvas.painter.setBrush(Qt::NoBrush);
            m_canvas.painter.drawRoundedRect(box, inset, inset);
            if (m_sudoku.pencilMarks(cell) == 0 && !m_scene.overlays.candidates) {
                m_canvas.text(box.center(),
                              QString("%1/%2")
                                  .arg(analysis.solutions.front().digit(cell))
                                  .arg(analysis.solutions.back().digit(cell)),
                              m_canvas.scaled(0.26), m_theme.smallInk());
            }
        }
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const Sudoku& m_sudoku;
    const Scene& m_scene;
    std::vector<Conflict> m_conflicts;
};

} // namespace

void paint(Canvas& canvas, const Sudoku& sudoku, const Scene& scene)
{
    SudokuPainter(canvas, sudoku, scene).paint();
}

} // namespace gridwright
