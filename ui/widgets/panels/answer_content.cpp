#include "ui/widgets/panels/answer_content.h"

#include "core/grid/cell_range.h"
#include "core/maze/border.h"
#include "core/maze/graph.h"
#include "core/rook/attacks.h"
#include "core/sudoku/conflicts.h"
#include "ui/support/messages.h"

#include <QCoreApplication>

#include <algorithm>

namespace gridwright {
namespace {

struct Answers {
    Q_DECLARE_TR_FUNCTIONS(Answers)
};

class MazeContent : public AnswerContent {
public:
    MazeContent(const Maze& maze, AnswerStyle style) : m_maze(maze), m_index(maze), m_style(style)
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

    Highlight highlightOf(int item) const override
    {
        return Highlight::of(wallAcross(m_index.slice(m_maze, item, 1).at(0)));
    }

    std::vector<int> itemsAt(const Highlight& highlight) const override
    {
        std::vector<int> numbers;
        for (const Cell corner : highlight.cells) {
            for (const Line line : bothLines) {
                const auto edge = highlight.takesIn(line) ? edgeAcross(m_maze, {corner, line}) : std::nullopt;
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

/// A content short enough to hold all its items.
class ShortContent : public AnswerContent {
public:
    void add(const QString& text, Highlight highlight)
    {
        m_texts << text;
        m_highlights.push_back(std::move(highlight));
    }

    int count() const override { return static_cast<int>(m_texts.size()); }
    QStringList items(int first, int most) const override { return m_texts.mid(first, most); }
    Highlight highlightOf(int item) const override { return m_highlights.at(static_cast<std::size_t>(item)); }

    std::vector<int> itemsAt(const Highlight& highlight) const override
    {
        std::vector<int> numbers;
        for (int number = 0; const Highlight& own : m_highlights) {
            if (!highlight.cells.empty() && std::ranges::includes(own.cells, highlight.cells))
                numbers.push_back(number);
            ++number;
        }
        return numbers;
    }

private:
    QStringList m_texts;
    std::vector<Highlight> m_highlights;
};

std::unique_ptr<AnswerContent> contentOf(const Maze& maze, AnswerStyle style)
{
    return std::make_unique<MazeContent>(maze, style);
}

std::unique_ptr<AnswerContent> contentOf(const RookBoard& board, AnswerStyle /*style*/)
{
    auto content = std::make_unique<ShortContent>();
    const Result<Cell> rook = findRook(board);
    if (!rook) {
        content->headline = Answers::tr("No answer");
        content->detail = toSentence(rook.error());
        content->isTrouble = true;
        return content;
    }

    const auto attacked = static_cast<int>(pawnsUnderAttack(board, *rook).size());
    content->headline = Answers::tr("%n pawn(s)", nullptr, attacked);
    content->detail = Answers::tr("under attack");
    content->isTrouble = attacked > 0;
    for (const Ray& ray : castRays(board, *rook)) {
        const QString square = toQString(squareName(ray.end));
        QString text = Answers::tr("reaches the edge");
        if (ray.stoppedBy != Piece::None)
            text = (ray.stoppedBy == Piece::Pawn ? Answers::tr("takes the pawn on %1")
                                                 : Answers::tr("stops at the bishop on %1"))
                       .arg(square);
        content->add(QString("↑→↓←").at(static_cast<int>(ray.way)) + (' ' + text), {{ray.end}});
    }
    return content;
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

std::unique_ptr<AnswerContent> contentOf(const Sudoku& sudoku, AnswerStyle /*style*/)
{
    auto content = std::make_unique<ShortContent>();
    const std::vector<Conflict> conflicts = findConflicts(sudoku);
    content->isTrouble = !conflicts.empty();
    content->headline = conflicts.empty() ? "True" : "False";
    content->detail = conflicts.empty()
                          ? Answers::tr("no digit stands twice in a row, a column or a box")
                          : Answers::tr("%n conflict(s)", nullptr, static_cast<int>(conflicts.size()));
    for (const Conflict& conflict : conflicts)
        content->add(describe(conflict), {conflict.cells});
    return content;
}

} // namespace

std::unique_ptr<AnswerContent> answerContentOf(const Board& board, AnswerStyle style)
{
    return std::visit([style](const auto& value) { return contentOf(value, style); }, board);
}

} // namespace gridwright
