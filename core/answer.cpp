#include "core/answer.h"

#include "core/maze/graph.h"
#include "core/rook/attacks.h"
#include "core/sudoku/conflicts.h"

#include <utility>

namespace gridwright {
namespace {

template <class WriteEdge>
void writeEdges(const Maze& maze, std::string_view between, Output& out, WriteEdge writeEdge)
{
    std::string_view separator;
    for (int y = 0; y < maze.size().height && out.isOpen(); ++y) {
        for (const Edge edge : edgesOfRow(maze, y)) {
            out << std::exchange(separator, between);
            writeEdge(edge);
        }
    }
}

void write(const Maze& maze, AnswerStyle style, Output& out)
{
    switch (style) {
    case AnswerStyle::Names: writeEdges(maze, "; ", out, [&](Edge edge) { out << edgeName(edge); }); break;
    case AnswerStyle::Python:
        out << '[';
        writeEdges(maze, ", ", out, [&](Edge edge) { out << edgeTuple(edge); });
        out << ']';
        break;
    case AnswerStyle::Json:
        out << R"({"kind":"maze","width":)" << maze.size().width << R"(,"height":)" << maze.size().height
            << R"(,"edges":[)";
        writeEdges(maze, ",", out, [&](Edge edge) { out << edgeJson(edge); });
        out << "]}";
        break;
    }
}

void write(const RookBoard& board, AnswerStyle style, Output& out)
{
    const std::vector<Cell> pawns = pawnsUnderAttack(board, findRook(board).value());
    const auto count = static_cast<int>(pawns.size());
    if (style != AnswerStyle::Json) {
        out << count;
        return;
    }
    out << R"({"kind":"rook","count":)" << count << R"(,"attacked":)";
    writeRowColumnPairs(pawns, out);
    out << '}';
}

void write(const Sudoku& sudoku, AnswerStyle style, Output& out)
{
    const std::vector<Conflict> conflicts = findConflicts(sudoku);
    if (style != AnswerStyle::Json) {
        out << (conflicts.empty() ? "True" : "False");
        return;
    }
    out << R"({"kind":"sudoku","valid":)" << (conflicts.empty() ? "true" : "false") << R"(,"conflicts":)";
    writeRowColumnPairs(conflictingCells(conflicts), out);
    out << '}';
}

} // namespace

void writeRowColumnPairs(const std::vector<Cell>& cells, Output& out)
{
    out << '[';
    for (std::string_view separator; const Cell cell : cells)
        out << std::exchange(separator, ",") << '[' << cell.y << ',' << cell.x << ']';
    out << ']';
}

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
