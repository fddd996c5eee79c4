#include "core/analysis.h"
#include "core/sudoku/conflicts.h"
#include "core/support/messages.h"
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
        m_canvas.gridLines(m_sudoku.cells(), 1, 1, mixed(m_theme.grid, m_theme.ink, 0.1F));
        paintBoxes();
        for (const Conflict& conflict : m_conflicts) {
            for (std::size_t i = 1; i < conflict.cells.size(); ++i)
                paintLink(conflict.cells[i - 1], conflict.cells[i]);
        }
        paintDigits();
        if (m_scene.hint)
            paintLinks(*m_scene.hint);
        paintPencilMarks();
        if (m_scene.hint)
            paintHint(*m_scene.hint);
        else if (m_scene.overlays.differences && m_scene.analysis && m_sudoku.filledCells() > 0)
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

    /// Candidates stand in a cell as the cells do in a box.
    double notePitch() const { return 0.86 / std::max(m_sudoku.houses().box.width, 3); }

    QPointF noteCentre(Cell cell, int digit) const
    {
        const Size box = m_sudoku.houses().box;
        const Cell place{(digit - 1) % box.width, (digit - 1) / box.width};
        return m_canvas.view.toView(
            QPointF(cell.x + 0.5, cell.y + 0.5)
            + QPointF(place.x - (box.width - 1) / 2.0, place.y - (box.height - 1) / 2.0) * notePitch());
    }

    void paintBoxes()
    {
        const Viewport& view = m_canvas.view;
        const int side = m_sudoku.side();
        QList<QLineF> lines;
        for (int x = 0; x <= side; x += m_sudoku.houses().box.width)
            lines.emplace_back(view.cornerOf({x, 0}), view.cornerOf({x, side}));
        for (int y = 0; y <= side; y += m_sudoku.houses().box.height)
            lines.emplace_back(view.cornerOf({0, y}), view.cornerOf({side, y}));
        m_canvas.bars(lines, m_canvas.scaled(0.045, view.cellSize < 20 ? 1 : 2), m_theme.ink);
    }

    /// A strong link is solid, and a weak one dashed.
    void paintLinks(const Deduction& hint)
    {
        for (const auto& [from, to, isStrong] : hint.links) {
            const QLineF chord(noteCentre(from.cell, lowestDigit(from.digits)),
                               noteCentre(to.cell, lowestDigit(to.digits)));
            const double rim = m_canvas.scaled(0.54 * notePitch()) / chord.length();
            if (rim >= 0.5)
                continue;
            // The bow keeps the line off the candidates of the same digit on its way.
            const QLineF normal = chord.normalVector();
            const QPointF aside = QPointF(normal.dx(), normal.dy())
                                  * std::min(0.12, 0.35 * m_canvas.view.cellSize / chord.length());
            QPainterPath path(chord.pointAt(rim));
            path.quadTo(chord.center() + aside, chord.pointAt(1 - rim));
            m_canvas.painter.strokePath(path, QPen(m_theme.graph, m_canvas.scaled(0.03, 1.5),
                                                   isStrong ? Qt::SolidLine : Qt::DashLine));
        }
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
            for (const House house : m_scene.hint->houses)
                m_canvas.fill(rectOf(house.cells), translucent(m_theme.route, 0.13F));
        } else if (m_scene.overlays.peers && m_scene.cursor) {
            for (const House house : m_sudoku.houses().around(*m_scene.cursor))
                m_canvas.fill(rectOf(house.cells), tint(m_theme.graph, 0.07F));
        }
        for (const Conflict& conflict : m_conflicts)
            m_canvas.fill(rectOf(conflict.house.cells), tint(m_theme.trouble, 0.12F));
        for (const Cell cell : m_sudoku.cells()) {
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
        for (const Cell cell : m_sudoku.cells()) {
            const QPointF centre = m_canvas.view.centreOf(cell);
            QColor colour = m_sudoku.isGiven(cell) ? m_theme.ink : entryInk;
            if (std::ranges::binary_search(conflictCells, cell)) {
                const bool isLit = std::ranges::count(m_scene.highlight.cells, cell) > 0;
                m_canvas.circle(centre, m_canvas.scaled(0.38), tint(m_theme.pointer, isLit ? 0.3F : 0),
                                m_theme.troubleText, m_canvas.scaled(0.045));
                colour = m_theme.troubleText;
            }
            if (const int digit = m_sudoku.digit(cell))
                m_canvas.text(centre, toQString(digitName(digit)), digitHeight(), colour,
                              m_sudoku.isGiven(cell));
        }
    }

    /// While a hint rests on candidates, all candidates are shown so that its reason can be followed.
    void paintPencilMarks()
    {
        const bool isExplaining = m_scene.hint && m_scene.hint->candidates;
        const Candidates candidates = isExplaining ? *m_scene.hint->candidates : Candidates(m_sudoku);
        for (const Cell cell : m_sudoku.cells()) {
            const Digits marks = m_sudoku.pencilMarks(cell);
            const bool isAutomatic = isExplaining || (marks == 0 && m_scene.overlays.candidates);
            if (m_scene.hint && m_scene.hint->placement && m_scene.hint->placement->cell == cell)
                continue;
            for (const int digit : digitsIn(isAutomatic ? candidates.at(cell) : marks)) {
                m_canvas.text(
                    noteCentre(cell, digit), toQString(digitName(digit)),
                    m_canvas.scaled(notePitch() * (m_sudoku.side() > Sudoku::usualSide ? 1.05 : 0.84)),
                    digit == chosenDigit() ? m_theme.graph : m_theme.smallInk(), digit == chosenDigit());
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
                         m_canvas.scaled(isFilled ? 0.36 : 0.54 * notePitch()));
            }
        };
        forEachDigit(hint.evidence, [&](QPointF centre, double radius) {
            m_canvas.circle(centre, radius, Qt::transparent, m_theme.route, width);
        });
        forEachDigit(hint.counterparts, [&](QPointF centre, double radius) {
            m_canvas.frame({centre - QPointF(radius, radius) * 0.85, QSizeF(radius, radius) * 1.7},
                           0.8 * width, m_theme.graph);
        });
        forEachDigit(hint.removals, [&](QPointF centre, double radius) {
            m_canvas.circle(centre, radius, translucent(m_theme.trouble, 0.2F));
            const QPointF slant(radius * 0.8, -radius * 0.8);
            m_canvas.line({centre - slant, centre + slant}, width, m_theme.trouble);
        });
        if (hint.placement) {
            const QPointF centre = m_canvas.view.centreOf(hint.placement->cell);
            m_canvas.circle(centre, m_canvas.scaled(0.38), m_theme.route);
            m_canvas.text(centre, toQString(digitList(hint.placement->digits)), digitHeight(), m_theme.paper,
                          true);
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
                              toQString(digitName(analysis.solutions.front().digit(cell)) + '/'
                                        + digitName(analysis.solutions.back().digit(cell))),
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
