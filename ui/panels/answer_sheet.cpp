#include "ui/panels/answer_sheet.h"

#include "core/grid/cell_range.h"
#include "core/maze/border.h"
#include "core/maze/graph.h"
#include "core/rook/attacks.h"
#include "core/sudoku/conflicts.h"
#include "ui/document/messages.h"

#include <QCoreApplication>

#include <algorithm>

namespace gridwright {
namespace {

struct Answers {
    Q_DECLARE_TR_FUNCTIONS(Answers)
};

class MazeSheet : public AnswerSheet {
public:
    MazeSheet(const Maze& maze, AnswerStyle style) : m_maze(maze), m_index(maze), m_style(style)
    {
        headline = Answers::tr("%Ln edge(s)", nullptr, m_index.count());
        detail = Answers::tr("open passages between side-by-side cells");
        hasStyles = true;
        const Cell last = cellsOf(maze.size()).last;
        itemLength = static_cast<int>(textOf({last, last}).size());
        if (const auto strays = strayLineWarning(maze))
            warning = toSentence(*strays);
        if (!warning.isEmpty() && looksUpsideDown(maze)) {
            remedyId = "flip";
            remedyText = Answers::tr("Flip");
        }
    }

    int count() const override { return m_index.count(); }

    QStringList items(int first, int most) const override
    {
        QStringList texts;
        for (const Edge edge : m_index.slice(m_maze, first, most))
            texts << textOf(edge);
        return texts;
    }

    Spot spotOf(int item) const override
    {
        return Spot::of(wallAcross(m_index.slice(m_maze, item, 1).at(0)));
    }

    std::vector<int> itemsAt(const Spot& spot) const override
    {
        std::vector<int> numbers;
        for (const Cell corner : spot.cells) {
            for (const Line line : bothLines) {
                const auto edge = spot.takesIn(line) ? edgeAcross(m_maze, {corner, line}) : std::nullopt;
                if (const auto number = edge ? m_index.numberOf(m_maze, *edge) : std::nullopt)
                    numbers.push_back(*number);
            }
        }
        return numbers;
    }

private:
    QString textOf(Edge edge) const
    {
        return toQString(m_style == AnswerStyle::Names ? edgeName(edge) : edgeTuple(edge));
    }

    const Maze& m_maze;
    EdgeIndex m_index;
    AnswerStyle m_style;
};

/// A sheet short enough to hold all its items.
class ShortSheet : public AnswerSheet {
public:
    void add(const QString& text, Spot spot)
    {
        m_texts << text;
        m_spots.push_back(std::move(spot));
    }

    int count() const override { return static_cast<int>(m_texts.size()); }
    QStringList items(int first, int most) const override { return m_texts.mid(first, most); }
    Spot spotOf(int item) const override { return m_spots.at(static_cast<std::size_t>(item)); }

    std::vector<int> itemsAt(const Spot& spot) const override
    {
        std::vector<int> numbers;
        for (int number = 0; const Spot& own : m_spots) {
            if (!spot.cells.empty() && std::ranges::includes(own.cells, spot.cells))
                numbers.push_back(number);
            ++number;
        }
        return numbers;
    }

private:
    QStringList m_texts;
    std::vector<Spot> m_spots;
};

std::unique_ptr<AnswerSheet> sheetOf(const Maze& maze, AnswerStyle style)
{
    return std::make_unique<MazeSheet>(maze, style);
}

std::unique_ptr<AnswerSheet> sheetOf(const RookBoard& board, AnswerStyle /*style*/)
{
    auto sheet = std::make_unique<ShortSheet>();
    const Result<Cell> rook = findRook(board);
    if (!rook) {
        sheet->headline = Answers::tr("No answer");
        sheet->detail = toSentence(rook.error());
        sheet->isTrouble = true;
        return sheet;
    }

    const auto attacked = static_cast<int>(pawnsUnderAttack(board, *rook).size());
    sheet->headline = Answers::tr("%n pawn(s)", nullptr, attacked);
    sheet->detail = Answers::tr("under attack");
    sheet->isTrouble = attacked > 0;
    for (const Ray& ray : castRays(board, *rook)) {
        const QString square = toQString(squareName(ray.end));
        QString text = Answers::tr("reaches the edge");
        if (ray.stoppedBy != Piece::None)
            text = (ray.stoppedBy == Piece::Pawn ? Answers::tr("takes the pawn on %1")
                                                 : Answers::tr("stops at the bishop on %1"))
                       .arg(square);
        sheet->add(QString("↑→↓←").at(static_cast<int>(ray.way)) + (' ' + text), {{ray.end}});
    }
    return sheet;
}

QString describe(const Conflict& conflict)
{

    const auto times = static_cast<int>(conflict.cells.size());
    QStringList cells;
    for (const Cell cell : conflict.cells)
        cells << toQString(sudokuCellName(cell));
    return (times == 2 ? Answers::tr("%1 twice in %2: %3")
                       : Answers::tr("%1 stands %n time(s) in %2: %3", nullptr, times))
        .arg(conflict.digit)
        .arg(toQString(conflict.unit.name()), cells.join(", "));
}

std::unique_ptr<AnswerSheet> sheetOf(const Sudoku& sudoku, AnswerStyle /*style*/)
{
    auto sheet = std::make_unique<ShortSheet>();
    const std::vector<Conflict> conflicts = findConflicts(sudoku);
    sheet->isTrouble = !conflicts.empty();
    sheet->headline = conflicts.empty() ? "True" : "False";
    sheet->detail = conflicts.empty()
                        ? Answers::tr("no digit stands twice in a row, a column or a box")
                        : Answers::tr("%n conflict(s)", nullptr, static_cast<int>(conflicts.size()));
    for (const Conflict& conflict : conflicts)
        sheet->add(describe(conflict), {conflict.cells});
    return sheet;
}

} // namespace

std::unique_ptr<AnswerSheet> answerSheetOf(const Board& board, AnswerStyle style)
{
    return std::visit([style](const auto& value) { return sheetOf(value, style); }, board);
}

} // namespace gridwright
