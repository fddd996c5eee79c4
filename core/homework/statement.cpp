#include "core/homework/statement.h"

#include "core/files/examples.h"
#include "core/maze/graph.h"
#include "core/support/messages.h"
#include "core/text/characters.h"

#include <QCoreApplication>

namespace gridwright {

namespace {

struct Statement {
    Q_DECLARE_TR_FUNCTIONS(Statement)
};

} // namespace

QString answerText(const Exercise& exercise, const Board& board)
{
    const Claim answer = exercise.answer(board);
    const auto* edges = std::get_if<std::vector<Edge>>(&answer);
    return edges ? '[' + toQString(commaList(*edges, edgeTuple)) + ']' : shortTextOf(answer);
}

std::vector<Entry> examplesFor(const Exercise& exercise, Entries own)
{
    constexpr std::size_t mostCellsOfAnExample = 150;
    std::vector<Entry> examples;
    for (const Entry& entry : own) {
        if (kindOf(entry.board) == exercise.kind && sizeOf(entry.board).area() <= mostCellsOfAnExample
            && examples.size() < mostExamples)
            examples.push_back({entry.board});
    }
    for (const Example& example : examples.empty() ? examplesOf(exercise.kind) : std::vector<Example>())
        examples.push_back({example.load()});
    return examples;
}

QString inputSentence(Kind kind)
{
    return kind == Kind::Maze
               ? Statement::tr(
                     "A whole program reads the maze's strings, one to a line, until the input ends.")
               : Statement::tr("A whole program reads the board's rows, one to a line, with no spaces.");
}

QString outputSentence(Kind kind)
{
    return QStringList{
        Statement::tr(
            "It prints each edge once, in any order, as the numbers x1 y1 x2 y2. The cell (0, 0) is the lower left one."),
        Statement::tr("It prints one number."), Statement::tr("It prints True or False.")}
        .at(static_cast<int>(kind));
}

QString statementName()
{
    return Statement::tr("statement") + ".pdf";
}

QString homeworkTitleOf(Kind kind)
{
    return QStringList{Statement::tr("The edges of a maze"), Statement::tr("The pawns that a rook attacks"),
                       Statement::tr("Checking a sudoku")}
        .at(static_cast<int>(kind));
}

QString shortTextOf(const Claim& claim)
{
    constexpr std::size_t mostEdges = 12;
    if (const auto* truth = std::get_if<bool>(&claim))
        return *truth ? "True" : "False";
    if (const auto* count = std::get_if<int>(&claim))
        return QString::number(*count);
    const auto& edges = std::get<std::vector<Edge>>(claim);
    QStringList names;
    for (const Edge edge : std::span(edges).first(std::min(edges.size(), mostEdges)))
        names << toQString(edgeTuple(edge));
    return '[' + names.join(", ") + (edges.size() > mostEdges ? ", …]" : "]");
}

} // namespace gridwright
