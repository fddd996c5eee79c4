#include "core/homework/exercise/printed_answer.h"
#include "core/homework/marks/grader.h"
#include "core/homework/marks/markbook_file.h"
#include "core/homework/marks/standings.h"
#include "tests/support/grading.h"
#include "tests/support/run_tests.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

using namespace gridwright;
using namespace gridwright::test;

namespace {

QJsonValue claimJson(const std::optional<Claim>& claim)
{
    if (!claim)
        return {};
    if (const auto* truth = std::get_if<bool>(&*claim))
        return *truth;
    if (const auto* count = std::get_if<int>(&*claim))
        return *count;
    QJsonArray edges;
    for (const auto& [from, to] : std::get<std::vector<Edge>>(*claim))
        edges.append(QJsonArray{from.x, from.y, to.x, to.y});
    return edges;
}

/// The plain solution, which does something else first on the boards that a condition holds for.
QByteArray rookWith(const QByteArray& condition, const QByteArray& action)
{
    return "import os, signal, time\n"
           + plainSolution("rook").replace("(board):\n",
                                           "(board):\n    if " + condition + ":\n        " + action + '\n');
}

ClassWork openedAndTested(const QString& marks)
{
    ClassWork work = ClassWork::read(loadMarkbook(marks).value(), {}).value();
    QMap<int, Report> reports = work.reports;
    gradeUntested(work, {}, [&reports](int row, const Report& report) { reports[row] = report; });
    work.reports = reports;
    return work;
}

} // namespace

class MarksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theGraderAndTheSelfCheckReadAnswersAlike()
    {
        const QByteArray table = contentOf(fixturePath("answers.jsonl")).trimmed();
        for (const QByteArray& line : table.split('\n')) {
            const QJsonObject row = QJsonDocument::fromJson(line).object();
            const PrintedAnswer read =
                answerIn(row["output"].toString(), kindNamed(row["kind"].toString().toStdString()).value());
            QVERIFY2(claimJson(read.claim) == row["answer"] && read.isSure == row["sure"].toBool(), line);
        }

        constexpr const char* script = R"(import json, sys
sys.path.insert(0, sys.argv[1])
from checker import answer_in
for row in map(json.loads, sys.stdin.buffer):
    try: read = answer_in(row["output"], row["kind"])
    except ValueError: read = None
    wanted = sorted(sorted([(a, b), (c, d)]) for a, b, c, d in row["answer"]) if row["kind"] == "maze" else row["answer"]
    print("same" if read == wanted else row))";
        const Run run = runProgram("python3", {"-B", "-c", script, sourcePath("resources/homework")}, table);
        QCOMPARE(run.out + run.err, QString("same\n").repeated(table.count('\n') + 1));
    }

    static void onlyAProgramThatRanAndWasReadGetsAMark_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<bool>("isMarked");
        const QByteArray corner = "board[0][0] == 'R'";
        QTest::newRow("a wrong answer") << rookWith(corner, "return 9") << true;
        QTest::newRow("a crash on some boards") << rookWith(corner, "1 / 0") << true;
        QTest::newRow("a crash on all") << rookWith("True", "1 / 0") << false;
        QTest::newRow("words for one answer") << rookWith(corner, "return 'none'") << false;
        QTest::newRow("a missing library") << rookWith(corner, "import no_such_library") << false;
        QTest::newRow("a full disk") << rookWith(corner, "raise OSError(28, 'No space left on device')")
                                     << false;
        QTest::newRow("killed") << rookWith(corner, "os.kill(os.getpid(), signal.SIGKILL)") << false;
        QTest::newRow("a right function in a wrong program")
            << plainSolution("rook") + "print(attacked(open(0).read().split()) + 1)" << false;
        QTest::newRow("words for zero after a number")
            << "print('Homework 3')\n"
                   + plainSolution("rook")
                         .replace("def attacked(board):", "board = open(0).read().split()\nif True:")
                         .replace("return count", "print(count or 'No pawns')")
            << false;
        QTest::newRow("blind to its input") << QByteArray("print(input().count(','))") << false;
    }

    static void onlyAProgramThatRanAndWasReadGetsAMark()
    {
        QFETCH(const QByteArray, source);
        const Folder folder;
        const QString right = folder.write("1.py", plainSolution("rook"));
        const Run run =
            grade({"rook", right, folder.write("2.py", source), "--gradebook", folder.path("book.csv")});
        QVERIFY(folder.read("book.csv").contains("\n1,\"A\",100"));
        QTEST(!folder.read("book.csv").contains("\n2,,,"), "isMarked");
        QTEST(!run.err.contains("have no mark: 1."), "isMarked");
    }

    static void oneStallCostsNothing()
    {
        const Folder folder;
        const QByteArray flag = folder.path("stalled").toUtf8();
        const QString path = folder.write("a.py", rookWith("not os.path.exists('" + flag + "')",
                                                           "open('" + flag + "', 'w'); time.sleep(9)"));
        QCOMPARE(reportOn("rook", path, {"--no-sandbox"})["grade"], "A");
        QVERIFY(QFile::exists(flag));
    }

    static void ownWordsWaitUntilTheTeacherExplainsThem()
    {
        const Folder folder;
        folder.write("1.py", sudokuInWords("The sudoku is valid", "Error, the sudoku is not valid"));
        folder.write("2.py", sudokuInWords("Has conflicts: False", "Has conflicts: True"));
        folder.write("3.py", sudokuInWords("0", "1"));
        folder.write("4.py", sudokuInWords("1", "0"));
        folder.write("5.py", sudokuInWords("False", "True"));
        QCOMPARE(valuesIn(reportsOn("sudoku", folder.path()), "grade").join(','), ",,,A,F");
        const QStringList words{"--yes", "The sudoku is valid", "--no", "Has conflicts: True", "--yes", "0"};
        QCOMPARE(valuesIn(reportsOn("sudoku", folder.path(), words), "grade").join(','), "A,A,A,A,F");
    }

    static void copiesAreRemarkedOnAndKeepTheirMarks()
    {
        const Folder folder;
        folder.write("Ann.py", plainSolution("rook"));
        folder.write("Bob.py", "# My own work\n"
                                   + plainSolution("rook").replace("count", "total").replace(" += ", "+="));
        folder.write("Cat.py", plainSolution("rook").replace("count += 1", "count = 1 + count"));
        const QList<QJsonObject> reports = reportsOn("rook", folder.path());
        QCOMPARE(valuesIn(reports, "grade").join(""), "AAA");
        QVERIFY(valuesIn(reports, "remark")[0].endsWith(": Bob.")
                && valuesIn(reports, "remark")[1].endsWith(": Ann."));
        QCOMPARE(reports[2]["remark"], "");
    }

    static void savedOptionsStay()
    {
        const Folder folder;
        const QStringList marks{"--marks", folder.path("a.marks.json")};
        const QString path =
            folder.write("two.py", plainSolution("rook") + "\ndef draft(board):\n    return 0\n");
        const QString own = folder.write("own.txt", "R.p.....\n" + QByteArray("........\n").repeated(7));
        const QJsonObject first = reportOn(
            "rook", path,
            marks + QStringList{"--function", "attacked", "--boards", own, "--scale", "yes:100,no:0"});
        QCOMPARE(first["grade"], "yes");
        QCOMPARE(reportOn("rook", path, marks), first);
    }

    static void theMarksOfEveryReleaseOpen_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("1") << "class-1.marks.json";
        QTest::newRow("2") << "class-2.marks.json";
    }

    static void theMarksOfEveryReleaseOpen()
    {
        QFETCH(const QString, name);
        const Folder folder;
        QDir(folder.path()).mkdir("class");
        folder.write("class/Ann.py", "def f(board):\n    return 0\n");
        folder.write("class/Bob.py", plainSolution("rook"));
        const ClassWork work = openedAndTested(folder.write(name, contentOf(fixturePath("stored/" + name))));
        const Standings standings = standingsOf(work);
        QCOMPARE(standings.rows[0].mark + standings.rows[1].mark, "45");
        QCOMPARE(work.noteOn(0).comment, "Почти верно");
        QCOMPARE(work.book.task.boards.size(), 1);
        QCOMPARE(work.book.settings.input, "rows");

        Markbook otherTask = work.book;
        otherTask.task.boards.clear();
        QVERIFY(standingsOf(ClassWork::read(otherTask, {}).value())
                    .rows[0]
                    .remarks.join(' ')
                    .startsWith("You gave 4"));
    }

    static void twoWindowsKeepEachOthersMarks()
    {
        const Folder folder;
        Markbook first{.path = folder.path("a.marks.json")};
        Markbook second = first;
        Decisions seenByFirst;
        Decisions seenBySecond;
        first.decisions.notes = {{"ann", {.mark = "A", .work = "1"}}, {"cat", {.mark = "C", .work = "3"}}};
        second.decisions.notes = {{"bob", {.mark = "B", .work = "2"}},
                                  {"cat", {.comment = "Late", .work = "3"}}};
        QVERIFY(saveMarkbook(first, seenByFirst) && saveMarkbook(second, seenBySecond));
        first.decisions.notes.remove("ann");
        QVERIFY(saveMarkbook(first, seenByFirst) && saveMarkbook(second, seenBySecond));

        const QMap<QString, Note> both{{"bob", {.mark = "B", .work = "2"}},
                                       {"cat", {.mark = "C", .comment = "Late", .work = "3"}}};
        QVERIFY(loadMarkbook(first.path).value().decisions.notes == both);
    }

    static void noResultReplacesAnInput()
    {
        const Folder folder;
        const QString zip = writeZip(folder, "class.zip", {{"Ann.py", plainSolution("rook")}});
        const QString list = folder.write("list.txt", "Ann\n");
        const QByteArray handedIn = folder.read("class.zip");
        for (const auto& [option, path] :
             {std::pair("--feedback", zip), {"--csv", zip}, {"--gradebook", list}, {"--marks", list}})
            QCOMPARE(grade({"rook", zip, "--class", list, option, path}).exitCode, 2);
        QCOMPARE(grade({"rook", folder.path(), "--feedback", zip}).exitCode, 2);
        QVERIFY(folder.read("class.zip") == handedIn && folder.read("list.txt") == "Ann\n");
    }
};

int cli_marks_test(int argc, char** argv)
{
    return runTests<MarksTest>(argc, argv);
}

#include "marks_test.moc"
