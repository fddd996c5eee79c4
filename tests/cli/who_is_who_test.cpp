#include "core/grid/random.h"
#include "core/homework/folder_writing.h"
#include "core/homework/marks/grader.h"
#include "core/homework/marks/standings.h"
#include "tests/support/grading.h"
#include "tests/support/run_tests.h"

#include <QDir>

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// A class in a random layout. Every file starts with its pupil's number, which is all that the oracle needs.
struct MadeClass {
    ProgramFiles files{};
    QString list{};
    int pupils = 0;
    /// Moodle or the list says whose each file is.
    bool isNamed = false;
};

QByteArray signedBy(int pupil, const QByteArray& source)
{
    return "# " + QByteArray::number(pupil) + '\n' + source;
}

int signerOf(const QByteArray& source)
{
    return source.mid(2, source.indexOf('\n') - 2).toInt();
}

void addRandomFolder(const QString& start, int pupil, MadeClass& made, Random& random)
{
    const bool hasHelper = random.below(2) == 0;
    made.files.insert(
        start + (random.below(2) == 0 ? "main.py" : "task.py"),
        signedBy(pupil, hasHelper ? "from rays import attacked\nprint(attacked(open(0).read().split()))"
                                  : plainSolution("rook")));
    if (hasHelper)
        made.files.insert(start + "rays.py", signedBy(pupil, plainSolution("rook")));
    if (made.isNamed && random.below(4) == 0)
        made.files.insert(start + "draft.py", signedBy(pupil, "def f(board): return 0"));
    if (random.below(3) == 0)
        made.files.insert(start + "report.docx", "text");
}

MadeClass randomClass(Random& random)
{
    enum Layout { Flat, Folders, Moodle, FlatMoodle };
    const QStringList names{"Anna Li",     "Kapitonova Vera", "Ёлкин Пётр",
                            "Libby Utils", "Max O'Neil",      "Иванов Иван"};
    const auto layout = static_cast<Layout>(random.below(4));
    const bool hasList = random.below(2) == 0;
    const QStringList groups = random.below(2) == 0 ? QStringList{""} : QStringList{"10-1/", "Period 3/"};
    MadeClass made{.isNamed = hasList || layout >= Moodle};

    for (const QString& group : groups) {
        for (const QString& name : names) {
            if (random.below(3) == 0 && made.pupils >= 2)
                continue;
            const int pupil = ++made.pupils;
            made.list += name + ' ' + (layout < Moodle ? group.left(group.size() - 1) : QString()) + '\n';
            const QString moodle = group + name + QString("_%1_assignsubmission_file").arg(pupil);
            const QString start =
                QStringList{group + name, group + name + '/', moodle + '/', moodle + '_'}[layout];
            if (layout == Flat) {
                const bool copies = made.pupils > 2 && random.below(4) == 0;
                made.files.insert(start + ".py",
                                  signedBy(pupil, copies ? "from Kapitonova import *\nimport helper"
                                                         : plainSolution("rook")));
            } else {
                addRandomFolder(start, pupil, made, random);
            }
        }
        if (random.below(2) == 0)
            made.files.insert(group + "readme.txt", "Hand in by Friday");
    }
    if (!hasList)
        made.list.clear();
    return made;
}

ClassWork readClass(const Folder& folder, const ProgramFiles& files, const QString& list = {},
                    bool isZipped = false)
{
    const QString path = folder.path(isZipped ? "class.zip" : "class");
    writeFolderOrArchive(path, files).value();
    return ClassWork::read({.handIns = {path}, .task = {"rook"}, .list = {list.toStdString(), {}}}, {})
        .value();
}

/// Each row's pupil, with its files if it has more than one.
QString rowsOfClass(const QStringList& paths, const QString& list = {})
{
    ProgramFiles files{};
    for (const QString& path : paths)
        files.insert(path.section('<', 0, 0),
                     path.contains('<') ? "import " + path.section('<', 1).toUtf8() + "\ndef f(b): pass"
                                        : "def numRookCaptures(b): pass");
    const Folder folder;
    const ClassWork work = readClass(folder, files, list);
    QStringList rows;
    for (const Submission& row : work.rows()) {
        if (row.state != Submission::State::Absent)
            rows << row.pupil
                        + (row.paths.size() > 1 ? " +" + row.program.files.keys().join('+') : QString());
    }
    return rows.join(", ");
}

} // namespace

class WhoIsWhoTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void inAnyLayoutEachPupilHasTheirOwnRows()
    {
        constexpr std::uint64_t testedSeeds = 6;
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const MadeClass made = randomClass(random);
            const Folder folder;
            ClassWork work = readClass(folder, made.files, made.list, seed % 2 == 0);
            const QByteArray layout = QByteArray::number(seed) + '\n' + made.files.keys().join('\n').toUtf8()
                                      + '\n' + made.list.toUtf8();

            QMap<QString, QSet<int>> signersOfName;
            QMap<int, QSet<QString>> namesOfSigner;
            qsizetype files = 0;
            for (const Submission& row : work.rows()) {
                files += row.paths.size();
                QVERIFY2(!row.program.path.endsWith("readme.txt") || row.pupil.isEmpty(), layout);
                for (const QByteArray& source : row.program.files) {
                    signersOfName[row.pupil] << signerOf(source);
                    namesOfSigner[signerOf(source)] << row.pupil;
                }
            }
            QVERIFY2(files == made.files.size() && signersOfName.size() == made.pupils
                         && namesOfSigner.size() == made.pupils,
                     layout);
            QVERIFY2(std::ranges::all_of(signersOfName,
                                         [](const QSet<int>& signers) { return signers.size() == 1; }),
                     layout);
            if (seed >= testedSeeds)
                continue;

            QMap<int, Report> reports = work.reports;
            gradeUntested(work, {}, [&reports](int row, const Report& report) { reports[row] = report; });
            work.reports = reports;
            for (const PupilResult& pupil : standingsOf(work).pupils) {
                const QString source = work.rows()[pupil.rows.front()].program.mainSource();
                QVERIFY2(pupil.tasks.front().mark == (source.contains("attacked") ? "A" : ""), layout);
            }
        }
    }

    static void aRowIsNamedByWhatTellsItApart()
    {
        QCOMPARE(rowsOfClass({"all/anna/main.py", "all/boris/rook.py"}), "anna, boris");
        QCOMPARE(rowsOfClass({"7A/Ivanov.py", "7A/Li.py", "7B/Ivanov.py"}), "7A Ivanov, 7A Li, 7B Ivanov");
        QCOMPARE(rowsOfClass({"anna.cpp", "anna.py"}), "anna.cpp, anna.py");
        QCOMPARE(rowsOfClass({"anna.py", "boris.py<anna"}), "anna, boris");
        QCOMPARE(rowsOfClass({"anna/main.py", "boris.py<anna.main", "cat.py"}), "anna, boris, cat");
        QCOMPARE(rowsOfClass({"anna/main.py<rays", "anna/rays.py", "boris/main.py<rays"}),
                 "anna +main.py+rays.py, boris");
    }

    static void theClassListJoinsOnlyWhatItIsSureOf()
    {
        const QString list = "1. Иванов Пётр\n2. Иванов Олег\nLi, Anna\nAnna Li Wong\nBob Ray\n";
        QCOMPARE(rowsOfClass({"late/ANNA_LI.py", "li anna/main.py", "wong anna li.py"}, list),
                 "Li Anna, Li Anna, Anna Li Wong");
        QCOMPARE(rowsOfClass({"иванов о.py", "Иванов.py", "петр иванов.py"}, list),
                 "Иванов Олег, Иванов, Иванов Пётр");
        QCOMPARE(rowsOfClass({"7A/Ray.py", "7B/Ray.py"}, list), "7A, 7B");
        QCOMPARE(rowsOfClass({"7A/Bob Ray.py", "7A/x.py", "7B/Bob Ray.py"}, list),
                 "7A Bob Ray, 7A x, 7B Bob Ray");
        QCOMPARE(rowsOfClass({"Bob Ray.py", "Bob-Joe Ray.py", "bób ray v2.py"}, list),
                 "Bob Ray, Bob-Joe Ray, Bob Ray");
        QCOMPARE(rowsOfClass({"Ray/Anna Li Wong.py", "Ray/Иванов Олег.py", "Ray/x.py"}, list),
                 "Anna Li Wong, x, Иванов Олег");
        QCOMPARE(rowsOfClass({"Bob Ray_1_assignsubmission_file/a.py", "Bob Ray_2_assignsubmission_file/a.py"},
                             list),
                 "Bob Ray (#1), Bob Ray (#2)");
    }

    static void aGradebookGainsAColumnForEachHomework()
    {
        const Folder folder;
        const QString book = folder.write("term.csv", "Pupil;Notes\r\nBob Ray;\"a; b\"\r\nAnna Li;\r\n");
        const QString first = writeZip(folder, "one.zip", {{"li anna.py", plainSolution("rook")}});
        const QString second = writeZip(
            folder, "two.zip", {{"Bob Ray.py", plainSolution("rook")}, {"Cat.py", plainSolution("rook")}});
        QVERIFY(grade({"rook", first, "--class", book, "--gradebook", book})
                    .err.contains("Bob Ray: warning: nothing has been handed in"));
        for (int time = 0; time < 2; ++time)
            grade({"rook", second, "--class", book, "--gradebook", book, "--marks",
                   folder.path("two.marks.json")});
        QCOMPARE(
            folder.read("term.csv").replace("The pawns that a rook attacks: ", ""),
            "Pupil;Notes;\"one\";\"two\"\r\nBob Ray;\"a; b\";;\"A\"\r\nAnna Li;;\"A\";\r\n\"Cat\";;;\"A\"\r\n");
    }

    static void marksAndFeedbackGoBackIntoMoodle()
    {
        const Folder folder;
        const QByteArray head =
            "\xEF\xBB\xBFIdentifier,\"Full name\",Grade,\"Maximum Grade\",\"Grade can be changed\",\"Feedback comments\"\n";
        const QString sheet = folder.write(
            "sheet.csv",
            head
                + "\"Participant 7\",\"Анна Ли\",,20.00,Yes,\n\"Participant 8\",\"Анна Ли\",,20.00,Yes,\n\"Participant 9\",Bob,3.00,20.00,Yes,\"Old, kept\"\n");
        const QByteArray typed = "<p>"
                                 + QString(plainSolution("rook"))
                                       .toHtmlEscaped()
                                       .toUtf8()
                                       .replace("    ", "&nbsp; &nbsp; ")
                                       .replace("\n", "</p><p>")
                                 + "</p>";
        const QString zip = writeZip(folder, "class.zip",
                                     {{"Анна Ли_7_assignsubmission_file/a.py", "def f(board): return 9"},
                                      {"Анна Ли_8_assignsubmission_onlinetext/onlinetext.html", typed}});
        QCOMPARE(grade({"rook", zip, "--class", sheet, "--gradebook", folder.path("filled.csv"), "--feedback",
                        folder.path("back.zip")})
                     .exitCode,
                 1);

        const QList<QByteArray> lines = folder.read("filled.csv").split('\n');
        QCOMPARE(lines[0] + '\n', head);
        QVERIFY2(lines[1].startsWith("\"Participant 7\",\"Анна Ли\",\"0.00\",20.00,Yes,\"Tests passed: 0 of"),
                 lines[1]);
        QVERIFY2(lines[2].startsWith("\"Participant 8\",\"Анна Ли\",\"20.00\",20.00,Yes,"), lines[2]);
        QCOMPARE(lines[3], "\"Participant 9\",Bob,3.00,20.00,Yes,\"Old, kept\"");
        const Run listed =
            runProgram("python3", {"-Xutf8", "-c",
                                   "import sys, zipfile; print(*zipfile.ZipFile(sys.argv[1]).namelist())",
                                   folder.path("back.zip")});
        QCOMPARE(
            listed.out,
            "Анна Ли_7_assignsubmission_file_feedback.pdf Анна Ли_8_assignsubmission_file_feedback.pdf\n");
    }

    static void namesInAZipSurviveAnyLocale()
    {
        constexpr const char* script = R"(import struct, sys, zipfile, zlib
with zipfile.ZipFile(sys.argv[1], "w") as archive:
    archive.writestr("Иванов.py", "def f(b): return 0")
    entry, name = zipfile.ZipInfo("M_ller.py"), "Müller.py".encode()
    entry.extra = struct.pack("<HHBI", 0x7075, 5 + len(name), 1, zlib.crc32(b"M_ller.py")) + name
    archive.writestr(entry, "def f(b): return 0"))";
        const Folder folder;
        runProgram("python3", {"-Xutf8", "-c", script, folder.path("a.zip")});
        const Run run = runProgram(
            "env", {"LC_ALL=C", GRIDWRIGHT_PROGRAM, "grade", "rook", folder.path("a.zip"), "--json"});
        QVERIFY2(run.out.contains("\"Иванов\"") && run.out.contains("\"Müller\""),
                 qPrintable(run.out + run.err));
    }

    static void aRelativePathKeepsItsModules()
    {
        const Folder folder;
        writeFolder(folder.path("anna"),
                    {{"main.py", "from rays import attacked\ndef f(board): return attacked(board)"},
                     {"rays.py", plainSolution("rook")}})
            .value();
        QDir::setCurrent(folder.path());
        const QJsonObject report = reportOn("rook", "anna/main.py");
        QDir::setCurrent("/");
        QCOMPARE(report["pupil"].toString() + ' ' + report["grade"].toString(), "anna A");
    }
};

int cli_who_is_who_test(int argc, char** argv)
{
    return runTests<WhoIsWhoTest>(argc, argv);
}

#include "who_is_who_test.moc"
