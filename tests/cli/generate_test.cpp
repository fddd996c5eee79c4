#include "tests/support/program.h"
#include "tests/support/run_tests.h"

#include <QRegularExpression>
#include <QTest>

using namespace gridwright::test;

class GenerateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void seedsKeepTheirBoards_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::newRow("maze --size 4x2") << "31112 23022 11110";
        QTest::newRow("rook --to fen") << "4p1p1/2B3Bp/8/8/8/8/2B3R1/8 w - - 0 1";
        QTest::newRow("sudoku --to line")
            << "9.8...2.....2.....6..9.5.7..3...86.1..9.4.3..4.13...2..1.7.9..3.....6.....6...7.5";
        QTest::newRow("sudoku --to line --difficulty easy")
            << "..97152..1273849..8...2..7.....586..2..6.9..5..623.....1..4...9..2867514..51928..";
        QTest::newRow("sudoku --to line --difficulty hard")
            << "4....6...81.52.3...5.9...1....6..4..5.8...6.3..2..8....3...9.6...5.62.49...8....5";
        QTest::newRow("sudoku --to line --difficulty expert")
            << ".92.3.1......2.9.7.....9...8...92..1.5.....8.6..84...5...1.....3.8.5......1.8.47.";
        QTest::newRow("sudoku --to line --conflict box")
            << "..97152..12.3....78......7.....586..2..6.9..5..623.....1......9.....7.14..51928..";
    }

    static void seedsKeepTheirBoards()
    {
        QFETCH(QString, rows);
        const Run result = runLine(QString("generate --seed 1 ") + QTest::currentDataTag());
        QCOMPARE(result.out.simplified(), rows);
        QCOMPARE(result.err, "");
    }

    static void whatIsGeneratedIsWhatWasAskedFor()
    {
        QCOMPARE(runLine("answer -", runLine("generate rook --seed 3 --count 3 --attacked 4").out).out,
                 "4\n4\n4\n");
        QCOMPARE(runLine("answer -", runLine("generate sudoku --seed 3 --count 2 --conflict row").out).out,
                 "False\nFalse\n");
        QCOMPARE(runLine("answer -", runLine("generate sudoku --seed 3 --conflict none").out).out, "True\n");
        QCOMPARE(
            runLine("analyze - --json", runLine("generate sudoku --seed 3 --count 2 --difficulty hard").out)
                .out.count("\"hard\""),
            2);
        QCOMPARE(
            runLine("analyze - --json",
                    runLine("generate maze --seed 3 --count 4 --size 8×8 --algorithm prim --loops 10").out)
                .out.count("\"loops\":5,"),
            4);
    }

    static void aPickedSeedIsReported()
    {
        const Run first = runLine("generate maze");
        const QString seed = QRegularExpression("--seed \\d+").match(first.err).captured();
        QCOMPARE(runLine("generate maze " + seed).out, first.out);
    }

    static void refuses_data()
    {
        QTest::addColumn<QString>("error");
        QTest::newRow("") << "expected one KIND";
        QTest::newRow("chess") << "there is no kind 'chess'";
        QTest::newRow("maze --size 0x5") << "--size cannot be '0x5'";
        QTest::newRow("maze --size 4097x5") << "from 1 to 4096";
        QTest::newRow("maze --algorithm eller") << "backtracker, prim, kruskal, wilson, division";
        QTest::newRow("maze --loops 101") << "from 0 to 100";
        QTest::newRow("maze --seed -1") << "--seed cannot be '-1'";
        QTest::newRow("maze --size 4096x4096 --count 100") << "lower --count or --size";
        QTest::newRow("maze --to fen") << "cannot hold a maze";
        QTest::newRow("rook --size 3x3") << "--size is not an option of 'generate rook'";
        QTest::newRow("rook --attacked 5") << "from 0 to 4";
        QTest::newRow("sudoku --difficulty easy --conflict row") << "give only one";
    }

    static void refuses()
    {
        QFETCH(QString, error);
        const Run result = runLine(QString("generate ") + QTest::currentDataTag());
        QVERIFY2(result.err.contains(error), qPrintable(result.err));
        QCOMPARE(result.out, "");
        QCOMPARE(result.exitCode, 2);
    }
};

int cli_generate_test(int argc, char** argv)
{
    return runTests<GenerateTest>(argc, argv);
}

#include "generate_test.moc"
