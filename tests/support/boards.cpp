#include "tests/support/boards.h"

#include "core/formats/reading.h"
#include "core/grid/cell_range.h"
#include "core/maze/border.h"

#include <QStringList>

#include <rapidcheck.h>

#include <random>

namespace gridwright::test {
namespace {

/// One drawn seed fills a whole board; drawing each cell through RapidCheck is too slow.
std::mt19937 anyEngine()
{
    return std::mt19937(static_cast<unsigned>(anyInt(0, 1'000'000)));
}

} // namespace

Board boardOf(const QString& rows, std::optional<Kind> kind)
{
    return readBoards(QString(rows).replace(' ', '\n').toStdString(), {.kind = kind})
        .value()
        .entries.at(0)
        .board;
}

QString rowsOf(const Board& board)
{
    QStringList rows;
    for (const std::string& row : rowTexts(board))
        rows << QString::fromStdString(row);
    return rows.join(' ');
}

QString rowsOf(Entries entries)
{
    QStringList boards;
    for (const Entry& entry : entries)
        boards << rowsOf(entry.board);
    return boards.join(" | ");
}

quint64 testSeed()
{
    return qEnvironmentVariableIsSet("GRIDWRIGHT_SEED") ? qgetenv("GRIDWRIGHT_SEED").toULongLong() : 2026;
}

bool holds(const std::function<void()>& property, int cases)
{
    rc::detail::TestParams params;
    params.seed = testSeed();
    params.maxSuccess = cases;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), params);
    if (result.is<rc::detail::SuccessResult>())
        return true;
    rc::detail::printResultMessage(result, std::cerr);
    return false;
}

int anyInt(int low, int high)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

Cell anyCell(Size size)
{
    return {anyInt(0, size.width - 1), anyInt(0, size.height - 1)};
}

Maze anyMaze()
{
    const int width = *rc::gen::element(1, 1, 2, 3, 5, 7, 8, 8, 8, 16, 63, 64, 80);
    return anyMaze({width, *rc::gen::element(1, 1, 2, 3, 7, 8, 8, 16)});
}

Maze anyMaze(Size size)
{
    Maze maze(size);
    std::mt19937 engine = anyEngine();
    const unsigned percent = *rc::gen::element(0U, 10U, 50U, 100U);
    const bool hasStrays = anyInt(0, 3) == 0;
    for (const Cell corner : cellsOf(maze.corners())) {
        for (const Line line : bothLines)
            maze.set({corner, line},
                     engine() % 100 < percent && (hasStrays || !maze.pointsOutside({corner, line})));
    }
    if (anyInt(0, 1) == 1)
        closeBorder(maze);
    return maze;
}

RookBoard anyRookBoard()
{
    RookBoard board;
    for (int pieces = anyInt(0, 30); pieces > 0; --pieces)
        board.set(anyCell(RookBoard::size()), *rc::gen::element(Piece::Pawn, Piece::Pawn, Piece::Bishop));
    for (int rooks = *rc::gen::element(1, 1, 1, 0, 2); rooks > 0; --rooks)
        board.set(anyCell(RookBoard::size()), Piece::Rook);
    return board;
}

Sudoku anySudoku()
{
    Sudoku sudoku;
    std::mt19937 engine = anyEngine();
    const unsigned percent = *rc::gen::element(0U, 4U, 8U, 30U, 100U);
    const unsigned highest = *rc::gen::element(3U, 9U, 9U);
    for (const Cell cell : sudoku.cells())
        sudoku.setDigit(cell, engine() % 100 < percent ? static_cast<int>(1 + engine() % highest) : 0);
    return sudoku;
}

Board anyBoard(std::optional<Kind> kind)
{
    switch (kind ? *kind : *rc::gen::element(Kind::Maze, Kind::Maze, Kind::Rook, Kind::Sudoku)) {
    case Kind::Maze: return anyMaze();
    case Kind::Rook: return anyRookBoard();
    case Kind::Sudoku: break;
    }
    return anySudoku();
}

} // namespace gridwright::test
