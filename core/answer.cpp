#include "core/answer.h"

#include "core/maze/graph.h"
#include "core/rook/attacks.h"
#include "core/sudoku/conflicts.h"

#include <utility>

namespace gridwright {
namespace {

void write(const Maze& maze, AnswerStyle style, Output& out)
{
    const bool isList = style == AnswerStyle::Python;
    out << (isList ? "[" : "");
    std::string_view separator;
    for (int y = 0; y < maze.size().height && out.isOpen(); ++y) {
        for (const Edge edge : edgesOfRow(maze, y))
            out << std::exchange(separator, isList ? ", " : "; ")
                << (isList ? edgeTuple(edge) : edgeName(edge));
    }
    out << (isList ? "]" : "");
}

void write(const RookBoard& board, AnswerStyle /*style*/, Output& out)
{
    out << static_cast<int>(pawnsUnderAttack(board, findRook(board).value()).size());
}

void write(const Sudoku& sudoku, AnswerStyle /*style*/, Output& out)
{
    out << (findConflicts(sudoku).empty() ? "True" : "False");
}

} // namespace

Status checkAnswerable(const Board& board)
{
    if (const auto* rookBoard = std::get_if<RookBoard>(&board)) {
        if (const Result<Cell> rook = findRook(*rookBoard); !rook)
            return failure(rook);
    }
    return {};
}

void writeAnswer(const Board& board, AnswerStyle style, Output& out)
{
    std::visit([&](const auto& value) { write(value, style, out); }, board);
}

} // namespace gridwright
