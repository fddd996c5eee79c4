#include "core/homework/marks/scale.h"
#include "tests/support/grading.h"
#include "tests/support/run_tests.h"

#include <QDir>
#include <QJsonDocument>

using namespace gridwright;
using namespace gridwright::test;

namespace {

QString textOfPdf(const QString& path)
{
    return runProgram("pdftotext", {"-layout", path, "-"}).out.simplified();
}

/// Runs a Python program on each input and the package's checker on its output, and returns the exit codes
/// met.
QString exitCodesOfJudge(const QString& package, const QString& judge, const QString& solution)
{
    constexpr const char* script =
        "import contextlib, glob, io, os, runpy, sys\n"
        "package, judge, solution = sys.argv[1:]\n"
        "pattern, old, new = {'polygon': ('tests/*[0-9]', '', '.a'), 'ejudge': ('tests/*.dat', '.dat', '.ans'), 'kattis': ('data/*/*.in', '.in', '.ans')}[judge]\n"
        "def run(path, given, *arguments):\n"
        "    sys.argv, sys.stdin = [path, *arguments], open(given)\n"
        "    try: runpy.run_path(path, run_name='__main__')\n"
        "    except SystemExit as end: return end.code\n"
        "os.chdir(package)\n"
        "codes = set()\n"
        "for test in glob.glob(pattern):\n"
        "    with open('out', 'w') as out, contextlib.redirect_stdout(out): run(solution, test)\n"
        "    answer = test.removesuffix(old) + new\n"
        "    if judge == 'kattis': assert run('input_validators/validate.py', test) == 42\n"
        "    codes.add(run('output_validators/checker/checker.py', 'out', test, answer, '.') if judge == 'kattis' else run('check.py', test, test, 'out', answer))\n"
        "print(*sorted(codes))";
    const Run run = runProgram("python3", {"-c", script, package, judge, solution});
    return (run.out + run.err).trimmed();
}

} // namespace

class ClassTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void anArchiveStandsForItsPupilsAndNothingInItIsSkippedInSilence()
    {
        const Folder folder;
        const QByteArray right = plainSolution("rook");
        writeZip(folder, "inner.zip",
                 {{"main.py", "from rays import attacked\nprint(attacked(open(0).read().split()))"},
                  {"rays.py", right}});
        const QString zip =
            writeZip(folder, "class.zip",
                     {{"7Б/Яковлев Ян_12_assignsubmission_file_/main.py", "def f(b): return 0"},
                      {"7Б/Иванова Аня_11_assignsubmission_file_/work.zip", folder.read("inner.zip")},
                      {"7Б/Ёлкин_13_assignsubmission_file_/ответ.docx", "x"},
                      {"__MACOSX/7Б/._main.py", "x"},
                      {"7Б/../../escape.py", right}});
        const Run run =
            grade({"rook", zip, "--csv", folder.path("all.csv"), "--gradebook", folder.path("book.csv"),
                   "--feedback", folder.path("pages"), "--scale", "5:100,4:80,2:0"});
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.err.count("warning: not graded") == 2 && run.err.contains("ответ.docx")
                     && run.err.contains("leads out"),
                 qPrintable(run.err));
        QCOMPARE(folder.read("all.csv").count("\r\n"), 5);
        const QString book = folder.read("book.csv");
        QVERIFY2(book.contains("Иванова Аня\",5,100,") && book.contains("Яковлев Ян\",2,")
                     && book.contains("Ёлкин\",,,"),
                 qPrintable(book));
        const QString page = textOfPdf(folder.path("pages/Яковлев Ян_12_assignsubmission_file_feedback.pdf"));
        QVERIFY2(page.contains("Mark: 2") && page.contains("Expected: 1") && page.contains("Got: 0"),
                 qPrintable(page));
        QVERIFY(runProgram("pdfimages",
                           {"-list", folder.path("pages/Яковлев Ян_12_assignsubmission_file_feedback.pdf")})
                    .out.contains(" image "));
        QVERIFY(!QFile::exists(folder.path("../escape.py")));
    }

    static void archivesPastTheLimitsAreRefusedOrListed()
    {
        const Folder folder;
        writeZip(folder, "deep.zip", {{"a.py", plainSolution("rook")}});
        for (int depth = 0; depth < 4; ++depth)
            writeZip(folder, "deep.zip", {{"deep.zip", folder.read("deep.zip")}});
        QVERIFY(grade({"rook", folder.path("deep.zip")}).err.contains("only 3 deep"));
        QVERIFY(grade({"rook", writeZip(folder, "large.zip", {{"a.py", QByteArray(2 << 20, '#')}})})
                    .err.contains("limit, 1 MiB"));
        QList<std::pair<QString, QByteArray>> many;
        while (many.size() <= 20'000)
            many.emplaceBack(QString("%1.py").arg(many.size()), "");
        const Run run = grade({"rook", writeZip(folder, "many.zip", many)});
        QVERIFY2(run.exitCode == 2 && run.out.isEmpty() && run.err.contains("more than 20000 files"),
                 qPrintable(run.err));
        QCOMPARE(grade({"rook", folder.write("torn.zip", folder.read("many.zip").left(20))}).exitCode, 2);
    }

    static void flatNamesGiveThePupilAndWordsAreLeftToTheTeacher()
    {
        const Folder folder;
        folder.write("Ann Lee_7_assignsubmission_file_main.py",
                     "from rays import attacked\nprint(attacked(open(0).read().split()))");
        folder.write("Ann Lee_7_assignsubmission_file_rays.py", plainSolution("rook"));
        folder.write("solution - Bob Ray.py", "input()\nprint('a couple')");
        const QList<QJsonObject> reports = reportsOn("rook", folder.path());
        QCOMPARE(valuesIn(reports, "pupil"), QStringList({"Ann Lee", "solution - Bob Ray"}));
        QCOMPARE(valuesIn(reports, "grade"), QStringList({"A", ""}));
    }

    static void aClassIsGroupedByCause()
    {
        const Folder folder;
        for (const char* name : {"Ann.py", "Bob.py"})
            folder.write(name, plainSolution("rook").replace("c < 8", "c < 7"));
        folder.write("Cat.py", "from Ann import attacked\ndef f(board): return attacked(board) + 9");
        QCOMPARE(valuesIn(reportsOn("rook", folder.path()), "pupil"), QStringList({"Ann", "Bob", "Cat"}));
        QVERIFY(grade({"rook", folder.path()}).out.endsWith("2 pupils: misses the last column\n"));
    }

    static void savedMarksStayAndOnlyWhatChangedRunsAgain()
    {
        const Folder folder;
        const Folder work;
        const QStringList marks{"--marks", folder.path("a.marks.json")};
        const QByteArray random =
            "import os\ndef f(board): return 10 + int.from_bytes(os.urandom(3), 'big')\n";
        work.write("1.py", random);
        work.write("2.py", random);
        const QStringList first = valuesIn(
            reportsOn("rook", work.path(), marks + QStringList{"--scale", "good:50,poor:0"}), "reason");
        work.write("2.py", random + "# changed");
        const QList<QJsonObject> second = reportsOn("rook", work.path(), marks);
        QCOMPARE(valuesIn(second, "reason").front(), first.front());
        QVERIFY(valuesIn(second, "reason").back() != first.back());
        QCOMPARE(valuesIn(second, "grade"), QStringList({"poor", "poor"}));

        folder.write("a.marks.json", "{\"notes\": ");
        QCOMPARE(grade(QStringList{"rook", work.path()} + marks).exitCode, 2);
        QCOMPARE(folder.read("a.marks.json"), "{\"notes\": ");
    }

    static void aScaleIsReadOrRefused()
    {
        const Scale scale = Scale::read("2:0; 5 : 100, 4:80%").value();
        QCOMPARE(scale.markFor(100) + scale.markFor(99) + scale.markFor(80) + scale.markFor(79), "5442");
        for (const char* bad : {"5:100 4:80", "5:101 2:0", "5 4 3", "5:0 2:0"})
            QVERIFY2(!Scale::read(bad), bad);
    }

    static void aHomeworkChecksItselfAndItsStartersRun_data()
    {
        QTest::addColumn<QString>("function");
        QTest::newRow("maze") << "mazeEdges";
        QTest::newRow("rook") << "numRookCaptures";
        QTest::newRow("sudoku") << "isValidSudoku";
    }

    static void aHomeworkChecksItselfAndItsStartersRun()
    {
        QFETCH(const QString, function);
        const QString kind = QTest::currentDataTag();
        const Folder folder;
        QCOMPARE(runGridwright({"assignment", kind, "-o", folder.path(), "--wording", "<b>By Friday</b>"})
                     .exitCode,
                 0);
        const QString statement = textOfPdf(folder.path("statement.pdf"));
        QVERIFY2(statement.contains("<b>By Friday</b>") && statement.contains(function)
                     && statement.contains("Example 3"),
                 qPrintable(statement));
        for (const QString& page :
             runProgram("pdftotext", {"-layout", folder.path("statement.pdf"), "-"}).out.split('\f'))
            QCOMPARE(page.count(QRegularExpression(R"(Input\s+Output)")),
                     page.count(QRegularExpression(R"(Example \d)")));
        QCOMPARE(runProgram("python3", {folder.path("check.py")}).exitCode, 1);
        QCOMPARE(grade({kind, folder.path()}).exitCode, 2);

        const Folder begun;
        for (const QString name : {"solution.cpp", "solution.pas", "Solution.java"}) {
            // Java is slow to start, so one kind stands for all.
            if (!name.endsWith("java") || kind == "sudoku")
                begun.write("a" + name, folder.read(name));
        }
        for (const QJsonObject& report :
             reportsOn(kind, begun.path(), {"--input", "rows", "--function", "__main__"}))
            QVERIFY2(report["verdict"] == "wrong" && report["passed"].toInt() > 0,
                     QJsonDocument(report).toJson());

        folder.write("solution.py", plainSolution(kind));
        const Run check = runProgram("python3", {folder.path("check.py")});
        QVERIFY2(check.exitCode == 0, qPrintable(check.out + check.err));
        QCOMPARE(runGridwright({"assignment", kind, "-o", folder.path()}).exitCode, 2);
        QCOMPARE(folder.read("solution.py"), plainSolution(kind));
    }

    static void aRobotsHomeworkChecksPythonAndHidesTheSolution()
    {
        const Folder folder;
        const QString fields = folder.write(
            "task.gridwright",
            QString(
                "{'gridwright': 2, 'boards': [{'kind': 'maze', 'rows': ['31112', '11110'], 'cells': [{'at': [3, 0], 'dot': true}]}]}")
                .replace('\'', '"')
                .toUtf8());
        const Run made = runGridwright({"assignment", "robot", "--boards", fields, "-o", folder.path("out")});
        QVERIFY2(made.exitCode == 0, qPrintable(made.err));
        QVERIFY(QFile::exists(folder.path("out/field-1.fil")));
        const QByteArray task = folder.read("task.gridwright");
        QCOMPARE(runGridwright({"assignment", "robot", "--boards", fields, "-o", folder.path()}).exitCode, 2);
        QCOMPARE(folder.read("task.gridwright"), task);
        for (const auto& [body, said] :
             {std::pair("while is_free_right(): move_right()\npaint()", "All tests are passed."),
              {"paint()", "(1, 1), (4, 1)"},
              {"move_up()", "Line 2: The robot hits a wall."},
              {"1 / 0", "ZeroDivisionError"}}) {
            const QString path = folder.write("out/solution.py", QByteArray("from robot import *\n") + body);
            const Run check = runProgram("python3", {folder.path("out/check.py")});
            QVERIFY2(check.out.contains(said), qPrintable(check.out + check.err));
            QCOMPARE(grade({"robot", path, "--boards", fields}).exitCode, check.exitCode);
        }
    }

    static void eachJudgeAcceptsTheRightAndRejectsTheWrong()
    {
        for (const auto& [judge, right, both] :
             {std::tuple("polygon", "0", "0 1"), {"ejudge", "0", "0 5"}, {"kattis", "42", "42 43"}}) {
            for (const QString kind : {"maze", "rook", "sudoku"}) {
                const Folder folder;
                QCOMPARE(runGridwright({"assignment", kind, "--judge", judge, "-o", folder.path()}).exitCode,
                         0);
                QVERIFY(folder.read("README.txt").contains("2. "));
                const QStringList names = QDir(folder.path("tests")).entryList({"*.a", "*.ans"});
                QVERIFY(std::ranges::all_of(
                    names, [&names](const QString& name) { return name.size() == names.front().size(); }));
                const QString accepted = QFile::exists(folder.path("check.py"))
                                             ? "solutions/accepted.py"
                                             : "submissions/accepted/solution.py";
                QCOMPARE(exitCodesOfJudge(folder.path(), judge, accepted), right);
                folder.write("wrong.py", QMap<QString, QByteArray>{{"maze", "print([])"},
                                                                   {"rook", "print(1)"},
                                                                   {"sudoku", "print(True)"}}[kind]);
                QCOMPARE(exitCodesOfJudge(folder.path(), judge, "wrong.py"), both);
                if (kind == "maze")
                    QCOMPARE(exitCodesOfJudge(folder.path(), judge, fixturePath("solutions/maze/script.py")),
                             right);
            }
        }
    }

    static void codeRunnersTestsMatchTheVeryText()
    {
        constexpr const char* script =
            "import contextlib, io, sys, xml.etree.ElementTree as tree\n"
            "question = tree.parse(sys.argv[1])\n"
            "def passes(code, case):\n"
            "    with contextlib.redirect_stdout(io.StringIO()) as out: exec(code + case.findtext('testcode/text'), {})\n"
            "    return out.getvalue().strip() == case.findtext('expected/text')\n"
            "print([all(passes(question.findtext('.//' + name), case) for case in question.iter('testcase')) for name in ('answer', 'answerpreload')])";
        for (const QString kind : {"maze", "rook", "sudoku"}) {
            const Folder folder;
            QCOMPARE(
                runGridwright({"assignment", kind, "--judge", "coderunner", "-o", folder.path()}).exitCode,
                0);
            QCOMPARE(runProgram("python3", {"-c", script, folder.path("question.xml")}).out,
                     "[True, False]\n");
        }
    }
};

int cli_class_test(int argc, char** argv)
{
    return runTests<ClassTest>(argc, argv);
}

#include "class_test.moc"
