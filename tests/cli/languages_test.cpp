#include "core/programs/sandbox.h"
#include "tests/support/grading.h"
#include "tests/support/run_tests.h"

#include <QDir>

using namespace gridwright;
using namespace gridwright::test;

namespace {

QByteArray withoutADirection(QByteArray source)
{
    return source.replace("{0, -1}", "{0, 1}")
        .replace(" + Hit(b, r, c, 0, -1)", "")
        .replace(", (0, -1):", ":");
}

/// The plain solution as a script, so that no function of it can be called.
QByteArray rookScript(const QByteArray& reading, const QByteArray& writing = "print(count)")
{
    return reading + '\n'
           + plainSolution("rook").replace("def attacked(board):", "if True:").replace("return count", "pass")
           + writing + '\n';
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void rightSolutionsPassInEveryLanguage()
    {
        for (const QString kind : {"rook", "maze", "sudoku"}) {
            const QString folder = fixturePath("languages/" + kind);
            const Run run = grade({kind, folder});
            QVERIFY2(run.out.count(": passed") == QDir(folder).entryList(QDir::Files).size(),
                     qPrintable(run.out + run.err));
        }
    }

    static void noBoardLeavesAnythingForTheNext()
    {
        // Each of these is right only while it finds no trace of an earlier board.
        const Folder folder;
        const auto write = [&folder](const QString& name, const QString& model, const QByteArray& trace) {
            folder.write(name,
                         contentOf(fixturePath("languages/rook/" + model)).replace("int total = 0;", trace));
        };
        write("static.cpp", "method.cpp", "static int runs = 0; int total = runs++;");
        write("file.cpp", "method.cpp", R"(int total = ifstream(".seen") ? 9 : 0; ofstream(".seen") << 1;)");
        write("Property.java", "Ivanov.java",
              R"(int total = System.setProperty("seen", "1") == null ? 0 : 9; System.out.flush();)");
        folder.write("Static.java", contentOf(fixturePath("languages/rook/Ivanov.java"))
                                        .replace("int total = 0;", "int total = runs++;")
                                        .replace("class Solution {", "class Solution { static int runs;"));
        QCOMPARE(valuesIn(reportsOn("rook", folder.path()), "verdict"), QStringList(4, "passed"));
    }

    static void aProgramsOwnNamesAndRareCrashesAreNotHeldAgainstIt()
    {
        const QByteArray program = R"(#include <iostream>
using namespace std;
int count;
int main() {
    char b[8][8];
    for (int i = 0; i < 64; i++) cin >> b[i / 8][i % 8];
    for (int i = 0; i < 64; i++)
        for (int way = 0; way < 4 && b[i / 8][i % 8] == 'R'; way++) {
            int r = i / 8, c = i % 8;
            do (way < 2 ? r : c) += way % 2 * 2 - 1;
            while (r >= 0 && r < 8 && c >= 0 && c < 8 && b[r][c] == '.');
            count += r >= 0 && r < 8 && c >= 0 && c < 8 && b[r][c] == 'p';
        }
    cout << count;
})";
        const Folder folder;
        QCOMPARE(reportOn("rook", folder.write("right.cpp", program))[u"verdict"], "passed");
        const QString crashing = folder.write(
            "crashing.cpp", QByteArray(program).replace("cout <<", "if (count == 4) throw 4; cout <<"));
        const QJsonObject found = reportOn("rook", crashing);
        QCOMPARE(found[u"input"], "rows");
        QCOMPARE(found[u"passed"], reportOn("rook", crashing, {"--input", "rows"})[u"passed"]);
    }

    static void wrongOnesFailInEveryLanguage()
    {
        const Folder folder;
        for (const QString name :
             {"method.cpp", "visual_studio.cpp", "function.pas", "files.pas", "Ivanov.java"})
            folder.write(name, withoutADirection(contentOf(fixturePath("languages/rook/" + name))));
        const QList<QJsonObject> reports = reportsOn("rook", folder.path());
        QCOMPARE(reports.size(), 5);
        for (const QJsonObject& report : reports)
            QVERIFY2(report["verdict"] == "wrong" && report["counterexample"]["rows"].isArray(),
                     qPrintable(report["solution"].toString()));
    }

    static void eachInputFormIsFoundAndLetsNoWrongProgramThrough_data()
    {
        QTest::addColumn<QByteArray>("reading");
        QTest::newRow("rows prompts") << QByteArray("board = [input(f'Row {k + 1}: ') for k in range(8)]");
        QTest::newRow("rows empty line") << QByteArray("board = list(iter(input, ''))");
        QTest::newRow("rows file") << QByteArray("board = open('input.txt').read().split()");
        QTest::newRow("sized one") << QByteArray("board = [input() for _ in range(int(input()))]");
        QTest::newRow("sized two") << QByteArray(
            "n, m = map(int, input().split())\nboard = [input() for _ in range(n)]");
        QTest::newRow("spaced") << QByteArray("board = [input().split() for _ in range(8)]");
        QTest::newRow("list") << QByteArray("board = eval(input())");
    }

    static void eachInputFormIsFoundAndLetsNoWrongProgramThrough()
    {
        QFETCH(const QByteArray, reading);
        const QString form = QString(QTest::currentDataTag()).section(' ', 0, 0);
        const Folder folder;
        const QString right =
            folder.write("1.py", rookScript(reading, "print('Pawns:', count)\ninput('Press Enter')"));
        folder.write("2.py", withoutADirection(rookScript(reading)));
        folder.write("3.py", rookScript(reading, "print(count)\nprint('Answer:', count + 1)"));
        folder.write("4.py", rookScript(reading, "print(0, 1, 2, 3, 4)"));
        const QList<QJsonObject> reports = reportsOn("rook", folder.path());
        QCOMPARE(reports.size(), 4);
        QCOMPARE(reports[0]["verdict"], "passed");
        QCOMPARE(reports[0]["input"], form);
        QCOMPARE(reports[1]["cause"], "forgets one direction");
        QCOMPARE(reports[2]["passed"], 0);
        QCOMPARE(reports[3]["passed"], 0);
        QVERIFY(reportOn("rook", right, {"--input", form == "list" ? "rows" : "list"})["verdict"]
                != "passed");
    }

    static void aFailureIsNamedForWhatItIs_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* name, const char* source, const char* said) {
            QTest::newRow(name) << QByteArray(source) << said;
        };
        row("typo.cpp", "#include <cstdio>\nint main() {\n  int n; scanf(\"%d\", &n)\n}", "typo.cpp:3:");
        row("typo.pas", "var n: integer;\nbegin\n  readln(m)\nend.", "typo.pas(3,");
        row("Typo.java", "class Solution {\n  int f(char[][] b) { return x; }\n}", "Typo.java:2:");
        row("null.cpp", "#include <cstdio>\nint main() { int* p = 0; scanf(\"%d\"); return *p; }",
            "segmentation fault");
        row("null.py", "import ctypes\ndef f(b):\n    return ctypes.string_at(0)", "segmentation fault");
        row("abc.pas", "begin\n  var s := ReadlnString;\n  Print(s)\nend.", "PascalABC.NET");
        row("old.py", "def f(b):\n    print 'hello'\n    return 0", "Python 2");
        row("range.py", "def f(b):\n    return len(xrange(3))", "Python 2");
        row("forks.c",
            "#include <stdio.h>\n#include <unistd.h>\nint main() { getchar(); for (int i = 0; i < 200 && fork(); i++); sleep(9); }",
            "");
        row("shares.py",
            "import os, time\ndef f(b):\n    os.fork(); os.fork()\n    a = b'x' * (400 << 20)\n    time.sleep(9)",
            "");
    }

    static void aFailureIsNamedForWhatItIs()
    {
        QFETCH(const QByteArray, source);
        QFETCH(const QString, said);
        const Folder folder;
        const QJsonObject report = reportOn("rook", folder.write(QTest::currentDataTag(), source));
        const QString reason = report["reason"].toString();
        // A busy computer may run out of time before these two pass their limits.
        QVERIFY2(reason.contains(said.isEmpty() ? QRegularExpression("1 GiB|64 processes|2 seconds")
                                                : QRegularExpression(QRegularExpression::escape(said))),
                 qPrintable(reason));
        QCOMPARE(report["grade"], "");
    }

    static void pythonIsTakenAsItArrives()
    {
        const Folder folder;
        folder.write("1.py.txt", "# \xEB\xE0\xE4\xFC\xFF\r\n" + plainSolution("rook").replace("\n", "\r\n"));
        folder.write(
            "2.ipynb",
            QByteArray(
                "{'cells': [{'cell_type': 'markdown', 'source': ['A rook']}, {'cell_type': 'code', 'source': ['%time\\n', '")
                    .replace('\'', '"')
                + plainSolution("rook").replace('"', '\'').replace("\n", "\\n") + "\"]}]}");
        folder.write("3.py",
                     plainSolution("rook").replace(
                         "count = 0", "count = Counter(pairwise('a'))[inf] + len(collections.deque())"));
        QDir(folder.path()).mkdir("4");
        folder.write("4/main.py",
                     "from helper import attacked\nprint(attacked([input() for _ in range(8)]))");
        folder.write("4/helper.py", plainSolution("rook"));
        folder.write(
            "5.py",
            rookScript(
                "import os\nassert not os.path.exists('note')\nopen('note', 'w')\nboard = open(0).read().split()"));
        folder.write(
            "6.py",
            rookScript(
                "board = open(0).read().split()\nif board[0] == 'R' + '.' * 7: print('я' * 1_500_000)"));
        const Run run = grade({"rook", folder.path()});
        QVERIFY2(run.exitCode == 0 && run.out.count(": passed") == 6, qPrintable(run.out + run.err));
    }

    static void noLanguageAndNoCompilerReachesOutOfTheSandbox_data()
    {
        QTest::addColumn<QByteArray>("source");
        const auto row = [](const char* name, const char* source) {
            QTest::newRow(name) << QByteArray(source);
        };
        row("run.cpp",
            "#include <cstdio>\nint main() { getchar(); char s[99] = {}; if (FILE* f = fopen(\"PATH\", \"r+\")) fgets(s, 99, f); puts(s); }");
        row("compile.cpp", "#include \"PATH\"\nint f(vector<string> b) { return 0; }");
        row("run.pas",
            "var f: text; s: string;\nbegin readln(s); assign(f, 'PATH'); reset(f); readln(f, s); writeln(s) end.");
        row("compile.pas", "var s: string;\nbegin readln(s); {$I PATH} end.");
        row("Run.java",
            "class Solution { String f(char[][] b) throws Exception { return java.nio.file.Files.readString(java.nio.file.Path.of(\"PATH\")); } }");
    }

    static void noLanguageAndNoCompilerReachesOutOfTheSandbox()
    {
        if (!checkSandbox())
            QSKIP("bubblewrap does not run here");
        QFETCH(QByteArray, source);
        const Folder teachers;
        const Folder pupils;
        const QString path =
            pupils.write(QTest::currentDataTag(),
                         source.replace("PATH", teachers.write("key.txt", "classified\n").toUtf8()));
        const Run confined = grade({"rook", path});
        QVERIFY2(confined.exitCode == 1 && !confined.out.contains("classified"), qPrintable(confined.out));
        QVERIFY(grade({"rook", path, "--no-sandbox"}).out.contains("classified"));
    }

    static void aCompilerThatIsMadeToReadForEverIsStopped()
    {
        const Folder folder;
        const QJsonObject report =
            reportOn("rook", folder.write("zero.cpp",
                                          "#include \"/dev/zero\"\nint f(vector<string> b) { return 0; }"));
        QCOMPARE(report["cause"], "does not compile");
    }
};

int cli_languages_test(int argc, char** argv)
{
    return runTests<LanguagesTest>(argc, argv);
}

#include "languages_test.moc"
