#include "core/exercises.h"

#include "core/maze/graph.h"
#include "core/maze/rows.h"
#include "core/rook/attacks.h"
#include "core/rook/rows.h"
#include "core/sudoku/conflicts.h"
#include "core/sudoku/rows.h"
#include "core/text/square.h"

#include <stdexcept>

namespace gridwright {
namespace {

template <class T>
T valueOrThrow(Result<T> result)
{
    if (result)
        return std::move(*result);
    const Place place = result.error().place;
    const std::string where =
        "row " + std::to_string(place.line) + ", column " + std::to_string(place.column) + ": ";
    throw std::invalid_argument((place.line > 0 ? where : "") + result.error().message.english());
}

template <class T>
T readOrThrow(const std::vector<std::string>& strings, Result<T> (*read)(Rows, Source&))
{
    if (strings.empty())
        throw std::invalid_argument("there are no rows");

    std::string text;
    for (const std::string& string : strings)
        text.append(string) += '\n';

    std::vector<Row> rows;
    for (std::string_view rest = text; const std::string& string : strings) {
        rows.push_back(Row::ofCharacters(rest.substr(0, string.size())));
        rest.remove_prefix(string.size() + 1);
    }
    Source source(text);
    return valueOrThrow(read(rows, source));
}

} // namespace

std::vector<MazeEdge> mazeEdges(const std::vector<std::string>& rows)
{
    const Maze maze = readOrThrow(rows, readMaze);
    std::vector<MazeEdge> edges;
    for (int y = 0; y < maze.size().height; ++y) {
        for (const auto& [from, to] : edgesOfRow(maze, y))
            edges.emplace_back(MazeCell{from.x, from.y}, MazeCell{to.x, to.y});
    }
    return edges;
}

int attackedPawns(const std::vector<std::string>& rows)
{
    const RookBoard board = readOrThrow(rows, readRookBoard);
    return static_cast<int>(pawnsUnderAttack(board, valueOrThrow(findRook(board))).size());
}

bool isValidSudoku(const std::vector<std::string>& rows)
{
    const auto readUsualSize = [](Rows given, Source& source) {
        const Status shape = checkSquare(given, Sudoku::usualSide, Message::tr("a sudoku"), source);
        return shape ? readSudoku(given, source) : failure(shape);
    };
    return findConflicts(readOrThrow(rows, +readUsualSize)).empty();
}

} // namespace gridwright
