#include "core/programs/sandbox.h"
#include "tests/support/folder.h"
#include "tests/support/grading.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTest>
#include <QUuid>

using namespace gridwright::test;

namespace {

QStringList rowsIn(const QJsonObject& report)
{
    return report["counterexample"]["rows"].toVariant().toStringList();
}

bool isAnyoneRunning(const QByteArray& marker)
{
    return std::ranges::any_of(QDir("/proc").entryList({"[0-9]*"}), [&marker](const QString& id) {
        QFile command("/proc/" + id + "/cmdline");
        return command.open(QIODevice::ReadOnly) && command.readAll().contains(marker);
    });
}

} // namespace

class GradeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void differentlyWrittenRightSolutionsPass()
    {
        for (const auto& [kind, count] : {std::pair("maze", 3), {"rook", 3}, {"sudoku", 2}}) {
            const Run run = grade({kind, fixturePath("solutions/" + QString(kind))});
            QVERIFY2(run.exitCode == 0, qPrintable(run.out + run.err));
            QCOMPARE(run.out.count(": passed"), count);
        }
    }

    /// The faulty solutions: each is the plain one of its kind with one mistake.
    static void aFaultIsCaughtOnASmallestBoard_data()
    {
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        const auto fault = [](const char* name, const char* right, const char* wrong) {
            QTest::newRow(name) << QByteArray(right) << QByteArray(wrong);
        };
        fault("rook never looks left", ", (0, -1):", ":");
        fault("rook never looks up", " (-1, 0),", "");
        fault("rook sees through pawns", "count += 1\n                break", "count += 1");
        fault("rook sees through bishops", "== \"B\"", "== \"b\"");
        fault("rook takes bishops", "\"B\":\n", "\"B\":\n                count += 1\n");
        fault("rook wraps round", "0 <= r < 8 and 0 <= c < 8", "-8 <= r < 8 and -8 <= c < 8");
        fault("rook misses the first column", "0 <= c", "0 < c");
        fault("rook misses the last row", "r < 8 and", "r < 7 and");
        fault("rook runs off the board", "c < 8:", "c <= 8:");
        fault("rook goes diagonally", "(0, -1):", "(0, -1), (1, 1):");
        fault("sudoku skips rows", "in rows + ", "in ");
        fault("sudoku skips columns", " + columns", "");
        fault("sudoku checks only the first box", "+ boxes", "+ boxes[:1]");
        fault("sudoku checks only diagonal boxes", "+ boxes", "+ boxes[::4]");
        fault("sudoku skips the last row", "board[r] for r in range(9)", "board[r] for r in range(8)");
        fault("sudoku slides its boxes", "for top in (0, 3, 6)", "for top in range(7)");
        fault("sudoku counts empty cells", " if cell != \".\"", "");
        fault("sudoku forgets the nine", "cell != \".\"", "cell in \"12345678\"");
        fault("maze is assumed square", "len(rows[0]) - 1", "len(rows) - 1");
        fault("maze is assumed closed on top", "y + 1 < height and ", "");
        fault("maze is assumed closed on the right", "x + 1 < width and ", "");
        fault("maze takes 3 for no R", "not int(rows[y + 1][x]) & 1", "rows[y + 1][x] != '1'");
        fault("maze swaps x and y", "return found", "return [(a[::-1], b[::-1]) for a, b in found]");
        fault("maze lists edges both ways", "return found", "return found + [edge[::-1] for edge in found]");
        fault("maze reads from the top", "    found = []", "    found, rows = [], rows[::-1]");
        fault("maze returns nothing", "return found", "print(found)");
    }

    static void aFaultIsCaughtOnASmallestBoard()
    {
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        const QString kind = QString(QTest::currentDataTag()).section(' ', 0, 0);
        QCOMPARE(plainSolution(kind).count(right), 1);
        const Folder folder;
        const QJsonObject report =
            reportOn(kind, folder.write("faulty.py", plainSolution(kind).replace(right, wrong)));
        QVERIFY(report["verdict"] == "wrong" || report["verdict"] == "error");
        QVERIFY(report["counterexample"]["expected"] != report[u"counterexample"][u"got"]);
        const QStringList rows = rowsIn(report);
        QVERIFY(!rows.isEmpty());
        if (kind == "maze")
            QVERIFY((rows.size() - 1) * (rows.front().size() - 1) <= 6);
        else
            QVERIFY(rows.join("").remove('.').size() <= (kind == "rook" ? 3 : 2));
    }

    static void aFaultThatOnlyALargeOrAnOwnBoardShowsIsShrunk()
    {
        const Folder folder;
        const QString narrow =
            folder.write("narrow.py", plainSolution("maze").replace("range(width)", "range(min(width, 33))"));
        QCOMPARE(reportOn("maze", narrow)["verdict"], "passed");
        const QString own = folder.write(
            "own.txt", runGridwright({"generate", "maze", "--size", "50x9", "--seed", "1"}).out.toUtf8());
        const QStringList rows = rowsIn(reportOn("maze", narrow, {"--boards", own}));
        QVERIFY(rows.size() == 2 ? rows.front().size() == 36 : rows.size() == 3 && rows.front().size() == 35);
    }

    static void whatPupilsPutBesideTheirFunctionDoesNoHarm()
    {
        const Folder folder;
        int number = 0;
        for (const char* extra : {"input('Press Enter')", "board = eval(input())\nprint(attacked(board))",
                                  "print(attacked(open('input.txt').read().split()))",
                                  "def show(board):\n    print(board, attacked(board))"})
            folder.write(QString("%1.py").arg(++number), plainSolution("rook") + extra);
        const Run run = grade({"rook", folder.path("")});
        QVERIFY2(run.out.count(": passed") == number, qPrintable(run.out));
    }

    static void aDoubtfulFunctionIsAskedFor()
    {
        const Folder folder;
        const QString path =
            folder.write("two.py", plainSolution("rook") + "\ndef draft(board):\n    return 0\n");
        QVERIFY(
            grade({"rook", path}).out.contains("unclear which function is the solution: attacked, draft"));
        QCOMPARE(reportOn("rook", path, {"--function", "attacked"})["verdict"], "passed");
        QCOMPARE(reportOn("rook", path, {"--function", "draft"})["verdict"], "wrong");
    }

    static void unrulyProgramsGetVerdictsAndDisturbNoOther()
    {
        const Folder folder;
        folder.write("1.py", "def f(board):\n    while True: pass\n");
        folder.write("2.py", "def f(board):\n    while True: print('x' * 999)\n");
        folder.write("3.py", "import os\ndef f(board):\n    os.abort()\n");
        folder.write("4.py", "def f(board):\n    return len(bytearray(2 << 30))\n");
        folder.write("5.py", "def f(board):\n    return board[8]\n");
        QFile(folder.write("6.sh", "#!/bin/sh\nyes\n")).setPermissions(QFile::ReadOwner | QFile::ExeOwner);
        folder.write("=10.py", plainSolution("rook"));
        QDir::setCurrent(folder.path(""));
        const Run run =
            grade({"rook", "1.py", "2.py", "3.py", "4.py", "5.py", "6.sh", "=10.py", "--csv", "marks.csv"});
        QDir::setCurrent("/");
        QCOMPARE(run.exitCode, 1);
        for (const char* said : {"1.py: too slow", "more than 4 MiB", "It crashed", "MemoryError",
                                 "line 2, in f", "6.sh: error", "=10.py: passed"})
            QVERIFY2(run.out.contains(said), qPrintable(run.out));
        const QByteArray csv = folder.read("marks.csv");
        QVERIFY(csv.startsWith("\xEF\xBB\xBFSolution,Verdict,")
                && csv.contains("\r\n\"'=10.py\",\"passed\","));
    }

    static void theSandboxShutsOutFilesAndNetworkAndLeavesNothingRunning()
    {
        if (!gridwright::checkSandbox())
            QSKIP("bubblewrap does not run here");
        const Folder folder;
        QTcpServer listener;
        QVERIFY(listener.listen(QHostAddress::LocalHost));
        const QByteArray secret = folder.write("other.txt", "secret").toUtf8();
        const QByteArray marker = QUuid::createUuid().toByteArray(QUuid::Id128);
        const QByteArray program =
            "import socket, subprocess, sys\n"
            "def probe(board):\n"
            "    subprocess.Popen(['sh', '-c', 'sleep 20; : "
            + marker
            + "'], start_new_session=True)\n"
              "    done = []\n"
              "    for name, act in [('read', lambda: open('"
            + secret
            + "').read()),\n"
              "                      ('write', lambda: open('"
            + secret
            + "', 'w').write('x')),\n"
              "                      ('self', lambda: open(__file__, 'a').write('#')),\n"
              "                      ('connect', lambda: socket.create_connection(('127.0.0.1', "
            + QByteArray::number(listener.serverPort())
            + "), 0.05)),\n"
              "                      ('scratch', lambda: open('note', 'w').write('x'))]:\n"
              "        try:\n            act()\n            done.append(name)\n"
              "        except OSError:\n            pass\n"
              "    return ' '.join(done)\n";
        const QString path = folder.write("probe.py", program);
        QCOMPARE(reportOn("sudoku", path)[u"counterexample"][u"got"], "scratch");
        QCOMPARE(folder.read("other.txt"), "secret");
        QVERIFY(!listener.waitForNewConnection(0));
        QTRY_VERIFY(!isAnyoneRunning(marker));

        // The same probe does get through without the sandbox, so the checks above can fail.
        const QString open = folder.write(
            "open.py", QByteArray(program).replace("subprocess.Popen", "False and subprocess.Popen"));
        QVERIFY(reportOn("sudoku", open, {"--no-sandbox"})[u"counterexample"][u"got"].toString().startsWith(
            "read write self connect"));
    }

    static void withoutASandboxNothingRunsUnasked()
    {
        const Folder folder;
        const QString path = folder.write("touch.py", "open('" + folder.path("touched").toUtf8()
                                                          + "', 'w')\ndef f(board): pass\n");
        const Run run =
            runProgram("env", {"PATH=" + folder.path("empty"), GRIDWRIGHT_PROGRAM, "grade", "rook", path});
        QVERIFY2(run.err.contains("apt install bubblewrap") && run.err.contains("--no-sandbox"),
                 qPrintable(run.err));
        QCOMPARE(run.exitCode, 2);
        QVERIFY(!QFile::exists(folder.path("touched")));
    }
};

int cli_grade_test(int argc, char** argv)
{
    return runTests<GradeTest>(argc, argv);
}

#include "grade_test.moc"
