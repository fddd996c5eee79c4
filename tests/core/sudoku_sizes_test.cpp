#include "core/files/formats.h"
#include "core/formats/writing.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/hint.h"
#include "core/sudoku/search.h"
#include "tests/support/boards.h"
#include "tests/support/run_tests.h"

#include <rapidcheck.h>

using namespace gridwright;
using namespace gridwright::test;

namespace {

int boxWidthOf(int side)
{
    return std::map<int, int>{{4, 2}, {6, 3}, {8, 4}, {9, 3}, {12, 4}, {16, 4}}.at(side);
}

bool mayStand(const Sudoku& grid, Cell cell, int digit)
{
    const int width = boxWidthOf(grid.side());
    const int height = grid.side() / width;
    bool isFree = true;
    for (const Cell other : grid.cells()) {
        const bool sees = other.x == cell.x || other.y == cell.y
                          || (other.x / width == cell.x / width && other.y / height == cell.y / height);
        isFree = isFree && (other == cell || !sees || grid.digit(other) != digit);
    }
    return isFree;
}

int countPlainly(Sudoku& grid, int place = 0)
{
    const Cell cell{place % grid.side(), place / grid.side()};
    if (cell.y == grid.side())
        return 1;
    if (grid.digit(cell) != 0)
        return mayStand(grid, cell, grid.digit(cell)) ? countPlainly(grid, place + 1) : 0;
    int count = 0;
    for (int digit = 1; digit <= grid.side() && count < 2; ++digit) {
        grid.setDigit(cell, digit);
        count += countPlainly(grid, place);
    }
    grid.setDigit(cell, 0);
    return std::min(count, 2);
}

/// A valid grid by the usual shifting of rows, of which this many cells in a hundred are kept.
Sudoku shiftedGrid(int side, int percent, Random& random)
{
    Sudoku grid(side);
    const int height = side / boxWidthOf(side);
    for (const Cell cell : grid.cells())
        grid.setDigit(cell, random.below(100) < percent
                                ? (cell.x + boxWidthOf(side) * cell.y + cell.y / height) % side + 1
                                : 0);
    return grid;
}

/// Follows the easiest steps, and checks at each what the other techniques would do.
void tryEveryTechnique(const Sudoku& puzzle, const Sudoku& solution, bool isUnique,
                       std::set<std::string_view>& used)
{
    for (Candidates candidates(puzzle); !candidates.grid().isFull();) {
        std::optional<Deduction> easiest;
        for (const Technique& technique : techniques()) {
            const std::optional<Deduction> found =
                technique.needsUniqueSolution && !isUnique ? std::nullopt : technique.find(candidates);
            if (!found)
                continue;
            used.insert(technique.name);
            Candidates after = candidates;
            apply(*found, after);
            QVERIFY2(after.grid() != candidates.grid(), technique.name.data());
            for (const Cell cell : solution.cells())
                QVERIFY2(after.grid().digit(cell) == solution.digit(cell)
                             || after.has(cell, solution.digit(cell)),
                         technique.name.data());
            easiest = easiest ? easiest : found;
            // The last technique is slow, and is tried only where no plain chain is found.
            if (found->placement || (technique.name == "chain" && puzzle.side() > 6))
                break;
        }
        if (!easiest)
            break;
        apply(*easiest, candidates);
    }
}

} // namespace

class SudokuSizesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theSearchAgreesWithPlainBacktracking()
    {
        std::array<int, 3> seen{};
        QVERIFY(holds(
            [&seen] {
                Random random(static_cast<std::uint64_t>(anyInt(0, 1'000'000)));
                const int side = *rc::gen::element(4, 6, 8, 12, 16);
                Sudoku grid = shiftedGrid(side, 40 + 2 * side, random);
                if (anyInt(0, 2) == 0)
                    grid.setDigit(anyCell(grid.size()), anyInt(1, side));
                const std::vector<Sudoku> solutions = solutionsOf(grid).value();
                RC_ASSERT(std::ssize(solutions) == countPlainly(grid));
                for (Sudoku solution : solutions)
                    RC_ASSERT(solution.isFull() && countPlainly(solution) == 1);
                ++seen.at(solutions.size());
            },
            100));
        QVERIFY(std::ranges::min(seen) > 5);
    }

    static void aSearchThatRunsOutOfGuessesSaysSo()
    {
        QCOMPARE(solutionsOf(Sudoku(16)).value().size(), 2);
        const auto undecided = solutionsOf(Sudoku(16), {}, 5);
        QVERIFY(!undecided && undecided.error().message.english().contains("gave up"));
    }

    /// Every technique is asked whenever singles do not go on, and not only the easiest that applies.
    static void noTechniqueRemovesADigitOfTheSolution()
    {
        std::set<std::string_view> used;
        Random random(testSeed());
        for (const auto& [side, puzzles] : {std::pair(4, 5), {6, 30}, {8, 10}, {9, 25}, {12, 2}, {16, 1}}) {
            for (int round = 0; round < puzzles; ++round) {
                Sudoku puzzle = generatePuzzle(side, Difficulty::Expert, random).value();
                const Sudoku solution = solutionsOf(puzzle).value().at(0);
                // With a digit less there are mostly several solutions, and then no rectangle may be used.
                const bool isUnique = round % 5 != 4;
                for (int taken = 0; !isUnique && taken < 6; ++taken)
                    puzzle.setDigit({random.below(side), random.below(side)}, 0);
                tryEveryTechnique(puzzle, solution, isUnique, used);
            }
        }
        QCOMPARE(used.size(), techniques().size());
    }

    static void noRectangleIsUsedWhereThereAreSeveralSolutions()
    {
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            for (Sudoku grid = shiftedGrid(6, 35, random); !grid.isFull();) {
                const Deduction hint = hintFor(grid);
                QVERIFY(hint.technique != "unique-rectangle" || countPlainly(grid) == 1);
                applyHint(grid, hint);
            }
        }
    }

    static void eachGradeHasFewerDigitsThanTheOneBefore()
    {
        Random random(1);
        for (const int side : {4, 6, 8, 9, 12}) {
            for (int before = side * side; const Difficulty difficulty : allDifficulties) {
                const Sudoku puzzle = generatePuzzle(side, difficulty, random).value();
                QCOMPARE(solutionsOf(puzzle).value().size(), 1);
                QVERIFY(grade(puzzle) == difficulty
                        && puzzle.filledCells() < std::exchange(before, puzzle.filledCells()));
                QVERIFY(side != 9 || difficulty != Difficulty::Easy || puzzle.filledCells() >= 36);
            }
        }
    }

    static void aNearlySolvedSmallGridKeepsItsFewCandidates()
    {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Random random(seed);
            const std::vector<Entry> entries{{generatePuzzle(6, Difficulty::Easy, random).value()}};
            QVERIFY(writeBoards(entries, *formatNamed("candidates"), {}));
        }
    }

    static void uprightBoxesAreRefusedAndLowDigitsAreRead()
    {
        QVERIFY(readText("14|25|36\n25|36|14\n36|14|25\n--+--+--\n41|52|63\n52|63|41\n63|41|.2\n")
                    .error()
                    .message.english()
                    .contains("turn the grid"));
        QCOMPARE(readText("3024000340001302\n0300023131200010\n").value().entries.size(), 2);
        QCOMPARE(rowsOf(readText("1200000000000032", {.kind = Kind::Sudoku}).value().entries),
                 "12.. .... .... ..32");
    }

    static void everyFormatReopensEverySize()
    {
        Random random(1);
        for (const Format* format : allFormats()) {
            if (!format->write || !format->fits(Kind::Sudoku))
                continue;
            for (const int side : sudokuSides) {
                for (const int percent : {0, 8, 45, 100}) {
                    const std::vector<Entry> entries{{shiftedGrid(side, 50, random)},
                                                     {shiftedGrid(side, percent, random)}};
                    for (const Layout& layout : {Layout{},
                                                 {.cellsApart = true,
                                                  .blank = '0',
                                                  .hasNumbersForLetters = true,
                                                  .quote = '\0',
                                                  .labels = false}}) {
                        const QString name =
                            QString("%1, %2, %3%").arg(format->name.data()).arg(side).arg(percent);
                        const Result<Writing> written = writeBoards(entries, *format, layout);
                        QVERIFY2(written, qPrintable(name));
                        const Result<Reading> read = readText(written->text);
                        QVERIFY2(read && rowsOf(read->entries) == rowsOf(entries),
                                 qPrintable(name + '\n' + written->text.c_str()));
                    }
                }
            }
        }
    }

    static void otherPeoplesSpellingsAreRead_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("rows");
        const QString small = "1..4 ..1. .1.. 4..1";
        QTest::newRow("zeros") << "1 0 0 4\n0 0 1 0\n0 1 0 0\n4 0 0 1" << small;
        QTest::newRow("size above") << "4\n1004\n0010\n0100\n4001" << small;
        QTest::newRow("ruled") << "Easy one\n1 . | . 4\n. . | 1 .\n----+----\n. 1 | . .\n4 . | . 1" << small;
        QTest::newRow("list") << "grid = [[1,0,0,4],[0,0,1,0],[0,1,0,0],[4,0,0,1]]" << small;
        QTest::newRow("table") << "1,,,4\n,,1,\n,1,,\n4,,,1" << small;
        QTest::newRow("line") << "1004001001004001,1234341221434321" << small;

        Random random(1);
        const QString large = rowsOf(shiftedGrid(16, 60, random));
        const auto spelt = [&large](const QString& symbols, const QString& blank) {
            QString text;
            for (const QChar symbol : large) {
                const int digit = digitOf(symbol.toLatin1());
                const QString own =
                    symbols.isEmpty() ? QString::number(digit) + ' ' : symbols.mid(digit - 1, 1);
                text += symbol == ' ' ? "\n" : QStringList{blank, own}.at(int{digit > 0});
            }
            return text;
        };
        QTest::newRow("numbers") << spelt({}, "0 ") << large;
        QTest::newRow("hexadecimal") << spelt("0123456789abcdef", "-") << large;
        QTest::newRow("letters") << spelt("ABCDEFGHIJKLMNOP", ".") << large;
    }

    static void otherPeoplesSpellingsAreRead()
    {
        QFETCH(QString, text);
        const Result<Reading> read = readText(text.toStdString());
        QVERIFY2(read, read ? "" : read.error().message.english().c_str());
        QCOMPARE(kindOf(read->entries.front().board), Kind::Sudoku);
        QTEST(rowsOf(read->entries), "rows");
    }

    static void codesOfAMazeStayAMaze()
    {
        QCOMPARE(kindOf(boardOf("1002 0030 0100 3001")), Kind::Maze);
        QVERIFY(!readText("3112\n2402\n2002\n1110"));
    }
};

int core_sudoku_sizes_test(int argc, char** argv)
{
    return runTests<SudokuSizesTest>(argc, argv);
}

#include "sudoku_sizes_test.moc"
