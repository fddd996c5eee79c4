#include "core/homework/exercise/wording.h"

#include "core/exercise/input_form.h"
#include "core/homework/exercise/printed_answer.h"
#include "core/programs/languages/language.h"
#include "core/support/messages.h"
#include "core/text/characters.h"

#include <QCoreApplication>

namespace gridwright {

namespace {

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

} // namespace

QString homeworkTitleOf(Kind kind)
{
    return QStringList{Wording::tr("The edges of a maze"), Wording::tr("The pawns that a rook attacks"),
                       Wording::tr("Checking a sudoku")}
        .at(static_cast<int>(kind));
}

Statement statementOf(const Exercise& exercise, const std::vector<Board>& examples)
{
    Statement statement{
        {{{},
          {{Wording::tr("Write a program that gets a board as text and gives the answer for it.")},
           {toQString(exercise.statement)}}},
         {Wording::tr("What to write"),
          {{Wording::tr(
               "Take the starter in your language: solution.py, solution.cpp, solution.pas or Solution.java. Finish its function, and hand in that one file.")},
           {toQString(exercise.signature),
            Wording::tr("The function %1.").arg(functionNameOf(exercise.kind))},
           {inputSentence(exercise.kind), Wording::tr("Input.")},
           {outputSentence(exercise.kind), Wording::tr("Output.")}}},
         {Wording::tr("How to check yourself"),
          {{.text = Wording::tr(
                "Run the first command for solution.py. For another language, compile your program and name it, as in the second."),
            .code = "python check.py\npython check.py solution.exe"}}}}};
    for (const Board& board : examples)
        statement.examples << Statement::Example{Wording::tr("Example %1").arg(statement.examples.size() + 1),
                                                 {board},
                                                 toQString(inputText(board, {})),
                                                 outputOf(exercise.answer(board))};
    return statement;
}

QString inputSentence(Kind kind)
{
    if (kind == Kind::Maze)
        return Wording::tr("A whole program reads the maze's strings, one to a line, until the input ends.");
    return Wording::tr("A whole program reads the board's rows, one to a line, with no spaces.");
}

QString outputSentence(Kind kind)
{
    return QStringList{
        Wording::tr(
            "It prints each edge once, in any order, as a line with the numbers x1 y1 x2 y2. The cell (0, 0) is the lower left one. No edge leads through a gap in the border."),
        Wording::tr("It prints one number."), Wording::tr("It prints True or False.")}
        .at(static_cast<int>(kind));
}

QString pythonTextOf(const Claim& claim)
{
    if (const auto* edges = std::get_if<std::vector<Edge>>(&claim))
        return '[' + toQString(commaList(*edges, edgeTuple)) + ']';
    return outputOf(claim).trimmed();
}

QString shortTextOf(const Claim& claim)
{
    constexpr std::size_t mostEdges = 12;
    const auto* edges = std::get_if<std::vector<Edge>>(&claim);
    if (!edges || edges->size() <= mostEdges)
        return pythonTextOf(claim);
    return pythonTextOf(std::vector(edges->begin(), edges->begin() + mostEdges)).chopped(1) + ", …]";
}

} // namespace gridwright
