#include "core/exercises.h"
#include "core/maze/graph.h"
#include "core/sudoku/conflicts.h"
#include "tests/support/boards.h"
#include "tests/support/run_tests.h"

#include <QTest>

#include <rapidcheck.h>

using namespace gridwright;
using namespace gridwright::test;
using Strings = std::vector<std::string>;

namespace {

// The oracles work on the strings, as a pupil's solution would.

char at(const Strings& rows, int x, int y)
{
    return rows.at(static_cast<std::size_t>(y)).at(static_cast<std::size_t>(x));
}

std::vector<MazeEdge> edgesOracle(const Strings& rows)
{
    const int width = static_cast<int>(rows[0].size()) - 1;
    const int height = static_cast<int>(rows.size()) - 1;
    std::vector<MazeEdge> edges;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (y + 1 < height && (at(rows, x, y + 1) == '0' || at(rows, x, y + 1) == '2'))
                edges.push_back({{x, y}, {x, y + 1}});
            if (x + 1 < width && at(rows, x + 1, y) < '2')
                edges.push_back({{x, y}, {x + 1, y}});
        }
    }
    return edges;
}

int pawnsOracle(const Strings& rows)
{
    Strings lines = rows;
    for (int x = 0; x < 8; ++x) {
        std::string& column = lines.emplace_back();
        for (int y = 0; y < 8; ++y)
            column += at(rows, x, y);
    }
    int count = 0;
    for (std::string line : lines) {
        std::erase(line, '.');
        count += static_cast<int>(line.contains("Rp")) + static_cast<int>(line.contains("pR"));
    }
    return count;
}

std::vector<Cell> conflictsOracle(const Strings& rows)
{
    std::vector<Cell> cells;
    for (const Cell a : cellsOf({9, 9})) {
        bool clashes = false;
        for (const Cell b : cellsOf({9, 9})) {
            const bool sees = a.x == b.x || a.y == b.y || (a.x / 3 == b.x / 3 && a.y / 3 == b.y / 3);
            clashes =
                clashes
                || (a != b && sees && at(rows, a.x, a.y) != '.' && at(rows, a.x, a.y) == at(rows, b.x, b.y));
        }
        if (clashes)
            cells.push_back(a);
    }
    return cells;
}

} // namespace

class ExercisesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void examplesHaveTheirEdges()
    {
        QCOMPARE(mazeEdges(rowTexts(boardOf(exampleMaze))).size(), 34);
        QCOMPARE(mazeEdges({"31132", "22102", "31102", "11110"}).size(), 11);
        QCOMPARE(mazeEdges({"313332", "220002", "111110"}).size(), 9);
    }

    static void edgesAgreeWithTheOracle()
    {
        QVERIFY(holds([] {
            const Strings rows = rowTexts(anyMaze());
            RC_ASSERT(mazeEdges(rows) == edgesOracle(rows));
        }));
    }

    static void theIndexNumbersTheSameEdges()
    {
        QVERIFY(holds([] {
            const Maze maze = anyMaze();
            const std::vector<MazeEdge> expected = edgesOracle(rowTexts(maze));
            const EdgeIndex index(maze);
            RC_ASSERT(index.count() == std::ssize(expected));
            int number = anyInt(0, index.count());
            const std::vector<Edge> slice = index.slice(maze, number, 20);
            RC_ASSERT(std::ssize(slice) == std::min(20, index.count() - number));
            for (const Edge edge : slice) {
                RC_ASSERT(expected.at(static_cast<std::size_t>(number))
                          == MazeEdge({edge.from.x, edge.from.y}, {edge.to.x, edge.to.y}));
                RC_ASSERT(index.numberOf(maze, edge).value_or(-1) == number);
                ++number;
            }
        }));
    }

    static void attacksAgreeWithTheOracle()
    {
        QVERIFY(holds([] {
            RookBoard board = anyRookBoard();
            board.place(anyCell(RookBoard::size()), Piece::Rook);
            RC_ASSERT(attackedPawns(rowTexts(board)) == pawnsOracle(rowTexts(board)));
        }));
    }

    static void conflictsAgreeWithTheOracle()
    {
        QVERIFY(holds([] {
            const Sudoku sudoku = anySudoku();
            const std::vector<Cell> expected = conflictsOracle(rowTexts(sudoku));
            RC_ASSERT(conflictingCells(findConflicts(sudoku)) == expected);
            RC_ASSERT(isValidSudoku(rowTexts(sudoku)) == expected.empty());
        }));
    }

    static void badRowsThrowWithTheirPlace()
    {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, mazeEdges({}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, attackedPawns(Strings(8, "........")));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, isValidSudoku(Strings(8, ".........")));
        try {
            mazeEdges({"312", "142", "110"});
            QFAIL("no exception");
        } catch (const std::invalid_argument& error) {
            QCOMPARE(error.what(), "row 2, column 2: '4' is not a corner code; expected 0, 1, 2 or 3");
        }
    }

    static void columnsAreNamedAsInASpreadsheet()
    {
        QCOMPARE(mazeCellName({4, 2}), "e2");
        QCOMPARE(columnName(25), "z");
        QCOMPARE(columnName(26), "aa");
        QCOMPARE(columnName(702), "aaa");
    }
};

int core_exercises_test(int argc, char** argv)
{
    return runTests<ExercisesTest>(argc, argv);
}

#include "exercises_test.moc"
