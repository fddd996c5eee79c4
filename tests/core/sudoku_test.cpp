#include "core/grid/processor.h"
#include "core/sudoku/bands.h"
#include "core/sudoku/conflicts.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/hint.h"
#include "core/sudoku/solver.h"
#include "core/sudoku/vector_bands.h"
#include "tests/support/boards.h"
#include "tests/support/run_tests.h"

#include <QTest>

#include <rapidcheck.h>

using namespace gridwright;
using namespace gridwright::test;

namespace {

Sudoku sudokuOf(const QString& rows)
{
    return std::get<Sudoku>(boardOf(rows, Kind::Sudoku));
}

bool fits(const std::string& grid, std::size_t cell, char digit)
{
    const std::size_t box = cell / 27 * 27 + cell % 9 / 3 * 3;
    for (std::size_t i = 0; i < 9; ++i) {
        for (const std::size_t other : {cell / 9 * 9 + i, cell % 9 + 9 * i, box + i / 3 * 9 + i % 3}) {
            if (other != cell && grid[other] == digit)
                return false;
        }
    }
    return true;
}

/// Plain backtracking over the 81 characters, up to two.
int countFrom(std::string& grid, std::size_t cell)
{
    if (cell == grid.size())
        return 1;
    if (grid[cell] != '.')
        return fits(grid, cell, grid[cell]) ? countFrom(grid, cell + 1) : 0;
    int count = 0;
    for (char digit = '1'; digit <= '9' && count < 2; ++digit) {
        grid[cell] = digit;
        count += countFrom(grid, cell);
    }
    grid[cell] = '.';
    return std::min(count, 2);
}

int oracleCount(const Sudoku& sudoku)
{
    std::string grid = rowsOf(sudoku).remove(' ').toStdString();
    return countFrom(grid, 0);
}

/// An empty grid in which a digit is struck out of these cells, given as row and column from 1.
Candidates strikingOut(Digits digits, const QString& cells, Candidates candidates = Candidates(Sudoku()))
{
    for (const QString& cell : cells.split(' '))
        candidates.remove({cell[1].digitValue() - 1, cell[0].digitValue() - 1}, digits);
    return candidates;
}

QString outcome(const std::optional<Deduction>& deduction)
{
    if (!deduction)
        return "nothing";
    return QString::fromStdString(deduction->reason.english() + " -"
                                  + digitList(deduction->removals.front().digits) + " x"
                                  + std::to_string(deduction->removals.size()));
}

} // namespace

class SudokuTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theSolverAgreesWithPlainBacktracking()
    {
        std::array<int, 3> seen{};
        QVERIFY(holds([&seen] {
            Random random(static_cast<std::uint64_t>(anyInt(0, 1'000'000)));
            Sudoku grid;
            for (const Cell cell : cellsOf(Sudoku::usualSize))
                grid.setDigit(cell, random.below(100) < 48 ? (cell.x + 3 * cell.y + cell.y / 3) % 9 + 1 : 0);
            if (anyInt(0, 2) == 0)
                grid.setDigit(anyCell(Sudoku::usualSize), anyInt(1, 9));
            const std::vector<Sudoku> solutions = solve(grid);
            RC_ASSERT(std::ssize(solutions) == oracleCount(grid));
            RC_ASSERT((solutions.size() < 2 || solutions.front() != solutions.back()));
            for (const Sudoku& solution : solutions) {
                RC_ASSERT(solution.isFull() && oracleCount(solution) == 1);
                for (const Cell cell : cellsOf(Sudoku::usualSize))
                    RC_ASSERT(grid.digit(cell) == 0 || grid.digit(cell) == solution.digit(cell));
            }
            ++seen.at(solutions.size());
        }));
        QVERIFY(std::ranges::min(seen) > 10);
    }

    static void theVectorPathGivesWhatThePlainOneGives()
    {
        if (!hasVectorInstructions())
            QSKIP("this processor has no AVX2");
        int contradictions = 0;
        QVERIFY(holds([&contradictions] {
            Bands plain;
            VectorBands vector;
            Sudoku grid;
            for (bool isAlive = true; isAlive && !grid.isFull();) {
                const Cell cell = anyCell(Sudoku::usualSize);
                const int index = 9 * cell.y + cell.x;
                const int wish = anyInt(1, 9);
                const int digit =
                    plain.candidates(index) & onlyDigit(wish) ? wish : lowestDigit(plain.candidates(index));
                grid.setDigit(cell, digit);
                plain.place(index, digit);
                vector.place(index, digit);
                isAlive = plain.settle();
                RC_ASSERT(vector.settle() == isAlive);
                contradictions += isAlive ? 0 : 1;
                for (int other = 0; other < 81 && isAlive; ++other)
                    RC_ASSERT(vector.candidates(other) == plain.candidates(other));
                RC_ASSERT((!isAlive || vector.pairCell() == plain.pairCell()));
                if (isAlive && plain.isSolved())
                    break;
            }
            grid.setDigit(anyCell(Sudoku::usualSize), 0);
            RC_ASSERT(solve(grid) == solveWithoutVectors(grid));
        }));
        QVERIFY(contradictions > 0);
    }

    static void sparseGridsAreDecided()
    {
        QCOMPARE(solve(Sudoku()).size(), 2);
        // Box 8 has two cells for the digits 1, 5 and 6.
        QCOMPARE(
            solve(
                sudokuOf(
                    ".....5.8. ...6.1.9. ......... ...5..... ...1.637. ........5 58.....61 2.......4 ........."))
                .size(),
            0);
    }

    static void eachTechniqueFindsItsPattern()
    {
        const Digits five = onlyDigit(5);
        QCOMPARE(
            outcome(findLockedCandidates(strikingOut(five, "21 22 23 31 32 33"))),
            "Locked candidates: box 1 must have its 5 where it crosses row 1, so 5 is ruled out in r1c4, r1c5, r1c6, r1c7, r1c8, r1c9. -5 x6");
        QCOMPARE(
            outcome(findNakedSet(strikingOut(0774, "11 19"), 2)),
            "Naked pair: r1c1, r1c9 can take only 1, 2, so the rest of row 1 cannot have these digits. -1, 2 x7");
        QCOMPARE(
            outcome(findNakedSet(strikingOut(0770, "12 52 92"), 3)),
            "Naked triple: r1c2, r5c2, r9c2 can take only 1, 2, 3, so the rest of column 2 cannot have these digits. -1, 2, 3 x6");
        QCOMPARE(
            outcome(findHiddenSet(strikingOut(0600, "12 13 14 15 16 17 18"), 2)),
            "Hidden pair: row 1 has room for 8, 9 only in r1c1, r1c9, so these cells can take nothing else. -1, 2, 3, 4, 5, 6, 7 x2");
        QCOMPARE(
            outcome(findHiddenSet(strikingOut(0700, "12 13 14 16 17 18"), 3)),
            "Hidden triple: row 1 has room for 7, 8, 9 only in r1c1, r1c5, r1c9, so these cells can take nothing else. -1, 2, 3, 4, 5, 6 x3");
        QCOMPARE(
            outcome(findFish(strikingOut(five, "21 22 24 25 26 28 29 81 82 84 85 86 88 89"), 2)),
            "X-wing: rows 2, 8 have room for 5 only in columns 3, 7, so no other row can have it there. -5 x14");
        for (const Technique& technique : techniques())
            QVERIFY(!technique.find(Candidates(Sudoku())));
    }

    static void straysAmongThePencilMarksLeadNoHintAstray()
    {
        Random random(5);
        for (int round = 0; round < 12; ++round) {
            const Difficulty difficulty = allDifficulties[static_cast<std::size_t>(round % 4)];
            Sudoku grid = generatePuzzle(9, difficulty, random).value();
            QCOMPARE(oracleCount(grid), 1);
            const Sudoku solution = solve(grid).front();
            // Stray pencil marks, right or wrong, must not lead a hint astray.
            for (int i = 0; i < (round < 4 ? 0 : 30); ++i)
                grid.setPencilMarks({random.below(9), random.below(9)}, random.below(grid.allDigits()));

            for (int step = 0; !grid.isFull(); ++step) {
                QVERIFY(step < 400);
                const Deduction hint = hintFor(grid);
                for (const auto& [cell, digits] : hint.removals)
                    QVERIFY((digits & onlyDigit(solution.digit(cell))) == 0);
                applyHint(grid, hint);
            }
            QVERIFY(grid == solution);
        }
    }

    static void aHintPointsAtAWrongEntry()
    {
        Sudoku grid = sudokuOf(exampleSudoku);
        lockDigits(grid, true);
        const Sudoku puzzle = grid;
        grid.setDigit({8, 8}, 1);
        QCOMPARE(hintFor(grid).reason.english(),
                 "The 1 in r9c9 is wrong: the puzzle has no solution with it.");
        applyHint(grid, hintFor(grid));
        QVERIFY(grid == puzzle);
    }

    static void exerciseGridsHaveTheConflictAskedFor()
    {
        Random random(1);
        QVERIFY(findConflicts(generateExercise(std::nullopt, random)).empty());
        for (const House::Type type : {House::Type::Row, House::Type::Column, House::Type::Box}) {
            const std::vector<Conflict> conflicts = findConflicts(generateExercise(type, random));
            QCOMPARE(conflicts.size(), 1);
            QVERIFY(conflicts.front().house.type == type && conflicts.front().cells.size() == 2);
        }
    }
};

int core_sudoku_test(int argc, char** argv)
{
    return runTests<SudokuTest>(argc, argv);
}

#include "sudoku_test.moc"
