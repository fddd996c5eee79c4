#include "tests/support/boards.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"

#include <QTest>

using namespace gridwright::test;

namespace {

/// Its edges are a0 - a1, a0 - b0, b0 - b1, c0 - c1 and b1 - c1.
const char* const maze = "3132 2202 1110";

Run check(const QByteArray& board, const QByteArray& answer, const QStringList& options = {"--json"})
{
    const Folder folder;
    return runGridwright(QStringList{"check", folder.write("board.txt", board), "-"} + options, answer);
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void rightAnswersAreReadHoweverTheyAreWritten()
    {
        for (
            const char* answer :
            {"[((0, 0), (0, 1)), ((1, 0), (0, 0)), ((1, 0), (1, 1)), ((2, 1), (2, 0)), ((1, 1), (2, 1))]",
             R"({"kind":"maze","grid":"squares","width":3,"height":2,"edges":[[[0,0],[0,1]],[[0,0],[1,0]],[[1,0],[1,1]],[[2,0],[2,1]],[[1,1],[2,1]]]})",
             "Рёбра: A0-A1, a0 – b0; b0 b1\r\nc0 -> c1; b1 - c1.",
             "0 0 0 1\n0 0 1 0\n1,0-1,1\n(2,0)-(2,1)\nnp.int64(1) 1 2 1\n"}) {
            const Run run = check(maze, answer);
            QCOMPARE(run.err, "");
            QCOMPARE(run.out,
                     "{\"correct\":true,\"cause\":null,\"missing\":[],\"repeated\":[],\"wrong\":[]}\n");
            QCOMPARE(run.exitCode, 0);
        }
        QCOMPARE(check("332 110", "[]").exitCode, 0);
        QCOMPARE(check(exampleRook, "Output: 2\n").exitCode, 0);
        QCOMPARE(check(exampleSudoku, "true").exitCode, 0);
    }

    static void aSignAfterALabelCounts()
    {
        for (const char* answer : {"Output:-2", "answer=-2", "-2"})
            QCOMPARE(check(exampleRook, answer).exitCode, 1);
    }

    static void everyKindOfFaultIsListed()
    {
        const char* const answer =
            "((0,0),(0,1)),((0,1),(0,0)),((1,1),(1,1)),((0,0),(-1,0)),((0,0),(1,1)),((2,0),(1,0)),(0,0),(1,0))";
        const Run run = check(maze, answer);
        QCOMPARE(
            run.out,
            R"({"correct":false,"cause":null,"missing":[[[1,0],[1,1]],[[2,0],[2,1]],[[1,1],[2,1]]],"repeated":[[[0,0],[0,1]]],)"
            R"("wrong":[{"edge":[[1,1],[1,1]],"why":"same-cell"},{"edge":[[0,0],[-1,0]],"why":"outside"},)"
            R"({"edge":[[0,0],[1,1]],"why":"not-adjacent"},{"edge":[[2,0],[1,0]],"why":"wall"}]})"
            "\n");
        QVERIFY(run.err.startsWith("<stdin>:1:97: warning: this bracket has no partner"));
        QCOMPARE(run.exitCode, 1);
        QVERIFY(check(maze, answer, {}).out.contains("Through a wall (1, crossed): c0 - b0."));
    }

    static void oneMisconceptionIsNamed_data()
    {
        QTest::addColumn<QByteArray>("answer");
        QTest::newRow("swapped-xy") << QByteArray("0 0 1 0  0 0 0 1  0 1 1 1  0 2 1 2  1 1 1 2");
        QTest::newRow("rows-reversed") << QByteArray("a1 a0  a1 b1  b1 b0  c1 c0  b0 c0");
        QTest::newRow("swapped-ur") << QByteArray("a1 b1  b1 c1  c0 c1");
        QTest::newRow("one-based") << QByteArray("1 1 1 2  1 1 2 1  2 1 2 2  3 1 3 2  2 2 3 2");
        QTest::newRow("extra-cells") << QByteArray(
            "a0 a1  a0 b0  b0 b1  c0 c1  b1 c1  d0 d1  d1 d2  a2 b2  b2 c2  c2 d2");
        QTest::newRow("both-ways") << QByteArray(
            "a0 a1 a1 a0  a0 b0 b0 a0  b0 b1 b1 b0  c0 c1 c1 c0  b1 c1 c1 b1");
    }

    static void oneMisconceptionIsNamed()
    {
        QFETCH(QByteArray, answer);
        const QString slip = QTest::currentDataTag();
        QVERIFY2(check(maze, answer).out.contains("\"cause\":\"" + slip + '"'),
                 qPrintable(check(maze, answer).out));
        const QByteArray withAnotherFault = answer + (answer.startsWith('a') ? " z9 z8" : " 9 9 9 8");
        QVERIFY(check(maze, withAnotherFault).out.contains("\"cause\":null"));
        QCOMPARE(check(maze, answer, {"--allow-repeats"}).exitCode, slip == "both-ways" ? 0 : 1);
    }

    static void aWrongCountOrTruthGetsItsProof()
    {
        QCOMPARE(check(exampleRook, "3", {}).out,
                 "Wrong.\nThe answer is 2, not 3.\nThe rook's rays end on 2 pawns: e7, g5.\n");
        QVERIFY(check(QByteArray(exampleSudoku).replace(0, 1, "5"), "True", {})
                    .out.endsWith("5 stands twice in row 1: in r1c1 and r1c4.\n"));
    }

    static void whatIsNoAnswerIsRefusedAtItsPlace()
    {
        for (const auto& [board, answer, error] :
             {std::tuple(maze, "0 0 0 1\n0 0 1", "2:5: error: the last edge is incomplete"),
              {maze, "[(0, 0, 1), (0)]", "1:3: error: this bracket holds three"},
              {maze, "a0 - 1", "1:6: error: this number stands among"},
              {maze, "0 0 0.5 1", "1:5: error: found '0.5'"},
              {maze, "None", "1:1: error: found no edges"},
              {exampleRook, "2 3", "1:3: error: expected one number"},
              {exampleSudoku, "yes", "1:1: error: expected one word"}}) {
            const Run run = check(board, answer);
            QVERIFY2(run.err.contains(error), qPrintable(run.err));
            QCOMPARE(run.out, "");
            QCOMPARE(run.exitCode, 2);
        }
    }
};

int cli_check_test(int argc, char** argv)
{
    return runTests<CheckTest>(argc, argv);
}

#include "check_test.moc"
