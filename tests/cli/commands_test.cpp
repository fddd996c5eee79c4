#include "tests/support/boards.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"

#include <QTest>

using namespace gridwright::test;

class CommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void analyzesEveryKind()
    {
        const QString boards = QStringList{exampleMaze, "332 110", exampleRook, exampleSudoku}.join("\n\n");
        QCOMPARE(
            runLine("analyze - --json --board 1", boards).out,
            "{\"kind\":\"maze\",\"grid\":\"squares\",\"width\":7,\"height\":5,\"edge_count\":34,\"regions\":1,\"loops\":0,\"dead_ends\":9,\"perfect\":true,\"route\":16,\"solid\":0,\"entrances\":[],\"through\":null,\"turns\":11,\"forks\":4,\"difficulty\":\"easy\"}\n");
        QVERIFY(
            runLine("analyze - --json --board 2", boards)
                .out.endsWith(
                    "\"perfect\":false,\"route\":null,\"solid\":0,\"entrances\":[],\"through\":null,\"turns\":null,\"forks\":null,\"difficulty\":null}\n"));
        QCOMPARE(
            runLine("analyze - --json --kind sudoku", QString(81, '.')).out,
            "{\"kind\":\"sudoku\",\"size\":9,\"givens\":0,\"solutions\":2,\"solution\":null,\"difficulty\":null}\n");
        QCOMPARE(runLine("analyze -", boards).out,
                 "maze 7×5: perfect maze; route of 16 steps, easy, 9 dead ends\n"
                 "maze 2×1: no loops, 1 unreachable cell; no route to a goal, 0 dead ends, 2 regions\n"
                 "rook board: 2 pawns at best; from b7, g7, e5, b2, g2\n"
                 "sudoku: exactly one solution; 56 empty cells, easy\n");
    }

    static void answersEachBoard()
    {
        const QByteArray boards = "3112 1110\n\n" + QByteArray(exampleRook) + "\n\n"
                                  + QByteArray(exampleSudoku).replace("3..", "3.5");
        QCOMPARE(runLine("answer -", boards).out, "[((0, 0), (1, 0)), ((1, 0), (2, 0))]\n2\nFalse\n");
        QCOMPARE(runLine("answer - --names --board 1", boards).out, "a0 - b0; b0 - c0\n");
        QCOMPARE(
            runLine("answer - --json", boards).out,
            "{\"kind\":\"maze\",\"grid\":\"squares\",\"width\":3,\"height\":1,\"edges\":[[[0,0],[1,0]],[[1,0],[2,0]]]}\n"
            "{\"kind\":\"rook\",\"count\":2,\"attacked\":[[1,4],[3,6]]}\n"
            "{\"kind\":\"sudoku\",\"valid\":false,\"conflicts\":[[2,8],[8,4],[8,8]]}\n");
    }

    static void refuses_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* arguments, const QByteArray& input, const char* error) {
            QTest::newRow(error) << QString(arguments) << input << QString(error);
        };
        row("answer -", "312\n140", "<stdin>:2:2: error: '4' is not");
        row("answer -", "32\n10\n\n" + QByteArray("........\n").repeated(8),
            "<stdin>:4:1: error: the board has no rook");
        row("answer -", QByteArray("000010000\n").repeated(9), "--kind");
        row("answer - --board 2", "32\n10", "the file has 1 board,");
        row("answer - --board 0", "32\n10", "no board '0'");
        row("answer - --kind chess", "", "there is no kind 'chess'");
        row("answer /no/such/file", "", "/no/such/file: error: cannot read");
        row("answer", "", "expected one FILE");
        row("answer - --bogus", "", "bogus");
        row("convert - --to pdf", "32\n10", "'pdf' is no format");
        row("convert - -o /no/such/folder/a.txt", "32\n10", "does not exist");
        row("convert - -o a.docx", "32\n10", "names no format");
        row("anser", "", "neither a command nor a file");
        row("", "", "no display");
    }

    static void refuses()
    {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, input);
        QFETCH(QString, error);
        const Run result = runLine(arguments, input);
        QVERIFY2(result.err.contains(error), qPrintable(result.err));
        QCOMPARE(result.exitCode, 2);
        QCOMPARE(result.out, "");
    }

    static void theExtensionPicksTheFormat()
    {
        const Folder folder;
        QCOMPARE(runLine("convert - -o " + folder.path("a.py"), "32\n10").exitCode, 0);
        QCOMPARE(folder.read("a.py").simplified(), "[ '32', '10' ]");
        QCOMPARE(runLine("convert - -o " + folder.path("a.py"), "32\n14").exitCode, 2);
        QCOMPARE(folder.read("a.py").simplified(), "[ '32', '10' ]");
    }

    static void itsOwnInputIsOverwrittenAtALossOnlyByForce()
    {
        const Folder folder;
        const QString path = folder.write("a.txt", "['32', '10'] → []");
        const QString command = QString("convert %1 -o %1").arg(path);
        QVERIFY(runLine(command).err.contains("--force"));
        QCOMPARE(folder.read("a.txt"), "['32', '10'] → []");
        QCOMPARE(runLine(command + " --force").exitCode, 0);
        QCOMPARE(folder.read("a.txt"), "32\n10\n");
    }

    static void everyCommandHasHelpWithAnExample()
    {
        const QStringList rows =
            runLine("--help").out.section("Commands:\n", 1).section("\n\n", 0, 0).split('\n');
        QVERIFY(rows.size() >= 2);
        for (const QString& row : rows) {
            const QString name = row.simplified().section(' ', 0, 0);
            QVERIFY(runLine(name + " --help").out.contains("Example:\n  gridwright " + name));
        }
        QVERIFY(runLine("--version").out.startsWith("gridwright 0."));
    }
};

int cli_commands_test(int argc, char** argv)
{
    return runTests<CommandsTest>(argc, argv);
}

#include "commands_test.moc"
