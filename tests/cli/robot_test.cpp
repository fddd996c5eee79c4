#include "core/files/files.h"
#include "core/files/native_format.h"
#include "core/homework/robot/robot_assignment.h"
#include "core/maze/border.h"
#include "core/maze/generators/recipe.h"
#include "core/programs/robot_programs.h"
#include "core/robot/exam/turning.h"
#include "tests/support/boards.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// The same random program in both languages.
struct Twins {
    std::string kumir;
    std::string python = "from robot import *\n";
};

void addTwinBlock(Twins& twins, int depth, Random& random)
{
    const std::array<std::string, 4> moves{"вверх", "вправо", "вниз", "влево"};
    const std::array<std::string, 4> sides{"сверху", "справа", "снизу", "слева"};
    const std::array<std::string, 4> ways{"up", "right", "down", "left"};
    const std::string indent(static_cast<std::size_t>(depth), ' ');
    const auto add = [&](const std::string& kumir, const std::string& python) {
        twins.kumir += kumir + '\n';
        twins.python += indent + python + '\n';
    };
    for (int count = 2 + random.below(3); count > 0; --count) {
        const auto way = static_cast<std::size_t>(random.below(4));
        const int kind = random.below(depth < 3 ? 6 : 3);
        if (kind == 0) {
            add("закрасить", "paint()");
        } else if (kind == 1) {
            add("нц пока " + sides[way] + " свободно; " + moves[way] + "; кц",
                "while is_free_" + ways[way] + "(): move_" + ways[way] + "()");
        } else if (kind == 2) {
            add("если клетка закрашена или не " + sides[way] + " стена то " + moves[way] + " все",
                "if is_cell_painted() or not is_wall_" + ways[way] + "(): move_" + ways[way] + "()");
        } else {
            kind == 3 ? add("нц 3 раз", "for i in range(3):")
                      : add("если " + sides[way] + " стена то", "if is_wall_" + ways[way] + "():");
            addTwinBlock(twins, depth + 1, random);
            twins.kumir += kind == 3 ? "кц\n" : "все\n";
        }
    }
}

/// A field of 8×3 cells in which the robot stands under the left end of a wall of 5.
constexpr const char* wallField =
    "8 3\n1 1\n1 1 8 0 0 0 $ $ 0\n2 1 8 0 0 0 $ $ 0\n3 1 8 0 0 0 $ $ 0\n4 1 8 0 0 0 $ $ 0\n5 1 8 0 0 0 $ $ 0\n";
constexpr const char* alongTheWall = "нц пока сверху стена\nзакрасить\nвправо\nкц\n";

int pointsOf(const RobotProgram& program, const RobotAssignment& task)
{
    return task.test(programOf(program), {}, {}, {}).points.value_or(-1);
}

QJsonObject robotJson(const Folder& folder, const QString& program, const QStringList& options = {})
{
    return QJsonDocument::fromJson(
               runGridwright(QStringList{"robot", folder.write("field.fil", wallField), program, "--json"}
                             + options)
                   .out.toUtf8())
        .object();
}

} // namespace

class RobotCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void kumirAndPythonLeaveTheSameTrace()
    {
        std::set<RobotRun::End> ends;
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            Random random(seed);
            const Maze field = makeMaze(borderedMaze({6, 6}), {.loopPercent = 60}, random).value();
            Twins twins;
            addTwinBlock(twins, 0, random);
            const RobotRun kumir =
                runRobot(programOf({RobotLanguage::Kumir, twins.kumir}), field, {.keepsTrace = true}, {});
            const RobotRun python =
                runRobot(programOf({RobotLanguage::Python, twins.python}), field, {.keepsTrace = true}, {});
            QVERIFY2(kumir.end == python.end && kumir.trace->actions() == python.trace->actions(),
                     twins.python.c_str());
            ends.insert(kumir.end);
        }
        QVERIFY(ends == std::set({RobotRun::End::Finished, RobotRun::End::Crashed}));
    }

    static void eachPythonLibraryDrivesTheRobot()
    {
        const Folder folder;
        folder.write("robot.py", "raise SystemExit('the real library')");
        folder.write("helper.py", "from robot import *\ndef go():\n while is_wall_up(): move_right()");
        for (const char* text :
             {"import robot, helper\nhelper.go()", "import robot\nr = robot.rmap()\nr.start(lambda: r.rt(5))",
              "from pyrob.api import *\n@task(delay=1)\ndef one(): move_right(5)\nrun_tasks()",
              "from karel.stanfordkarel import *\ndef main():\n while left_is_blocked(): move()"})
            QCOMPARE(robotJson(folder, folder.write("pupil.py", text))["at"].toArray(), QJsonArray({6, 1}));
        const QJsonObject failed =
            robotJson(folder, folder.write("pupil.py", "from robot import *\nprint('Я')\nmove_rigth()"));
        QCOMPARE(failed["line"], 3);
        QCOMPARE(failed["output"], "Я\n");
        QVERIFY(failed["message"].toString().startsWith("NameError"));
        QCOMPARE(robotJson(folder,
                           folder.write("pupil.py", "import robot\nwhile True:\n try: pass\n except: pass"),
                           {"--max-steps", "500"})["end"],
                 "limit");
    }

    static void aSolverIsBuiltAndRunsInACopyOfItsFolder()
    {
        const Folder folder;
        QDir(folder.path()).mkdir("mouse");
        folder.write("mouse/API.h", "void ask(const char* command);");
        folder.write(
            "mouse/API.cpp",
            "#include <cstdio>\nvoid ask(const char* command) { char reply[9]; puts(command); fflush(stdout); fgets(reply, 9, stdin); }");
        folder.write(
            "mouse/Main.cpp",
            QByteArray(
                "#include 'API.h'\n#include <cstdio>\nint main() { ask('turnRight'); ask('moveForward 2 '); return fopen('log', 'w') ? 0 : 1; }")
                .replace('\'', '"'));
        const QJsonObject run = robotJson(folder, folder.path("mouse"));
        QCOMPARE(run["end"], "finished");
        QCOMPARE(run["at"].toArray(), QJsonArray({3, 1}));
        QCOMPARE(run["heading"], "east");
        // Four half steps into the centre cost 3, and a tenth of all effort is added, the turn included.
        QCOMPARE(run["score"].toDouble(), 3.4);
        QVERIFY(!QFile::exists(folder.path("mouse/log")));
    }

    static void theFieldOrAPictureOfTheRunIsWritten()
    {
        const Folder folder;
        const QString program = folder.write("a.kum", alongTheWall);
        robotJson(folder, program, {"-o", folder.path("after.fil")});
        const Maze after =
            std::get<Maze>(loadFile(folder.path("after.fil")).value().reading.entries.front().board);
        QCOMPARE(after.marks().floors.counts().cells, 5U);
        QCOMPARE(after.marks().start, Cell(6, 1));
        robotJson(folder, program, {"-o", folder.path("run.png")});
        robotJson(folder, folder.write("idle.kum", ""), {"-o", folder.path("idle.png")});
        QVERIFY(QImage(folder.path("run.png")) != QImage(folder.path("idle.png")));
    }

    static void aClassGetsTheExamsMarks()
    {
        const Folder folder;
        QDir(folder.path()).mkdir("class");
        const QStringList answers{alongTheWall, QString(alongTheWall) + "закрасить",
                                  "нц 5 раз закрасить; вправо кц", "вверх", "нц\nкц"};
        for (int number = 0; const QString& answer : answers)
            folder.write(QString("class/%1.txt").arg(++number), answer.toUtf8());
        const Run run = runGridwright({"grade", "robot", folder.path("class"), "--boards",
                                       folder.write("field.fil", wallField), "--reference",
                                       folder.write("right.kum", alongTheWall), "--stretch", "--json",
                                       "--max-steps", "9999"});
        QStringList marks;
        for (const QString& line : run.out.trimmed().split('\n')) {
            const QJsonObject report = QJsonDocument::fromJson(line.toUtf8()).object();
            marks << QString::number(report["mark"].toInt(-1));
        }
        QCOMPARE(marks.join(' '), "2 1 0 0 0");
        QCOMPARE(run.exitCode, 1);
    }

    static void aCourseIsMarkedByItsOwnTestAndStaysInItsFolder()
    {
        const Folder folder;
        QDir(folder.path()).mkpath("course/Fields");
        folder.write("outside.fil", wallField);
        folder.write("course/Fields/1.fil", wallField);
        const QByteArray starter =
            "использовать Робот\nалг решение|@protected\nнач\nкон\n|#%%\nалг цел @тестирование\nнач\nрешение\nесли @@закрашена(2, 2) то знач := 10 иначе знач := 2 все\nкон\n";
        folder.write("course/1.kum", starter);
        const auto courseWith = [&](const QByteArray& field) {
            return folder.write(
                "course/a.kurs.xml",
                "<KURS><T xml:name='One'><DESC>&lt;b&gt;Paint&lt;/b&gt; it</DESC><PROGRAM>1.kum</PROGRAM><ISP ispname='Robot'><ENV>"
                    + field + "</ENV><ENV>" + field + "</ENV></ISP></T></KURS>");
        };
        QVERIFY(!loadFile(courseWith("../outside.fil")));
        const std::vector<Entry> entries = loadFile(courseWith("fields\\1.fil")).value().reading.entries;
        QCOMPARE(entries.front().caption.notes, "Paint it");
        QCOMPARE(taskFieldsAround(entries, 1).size(), 2U);
        const auto task = RobotAssignment::make(entries, {}, {}).value();
        QCOMPARE(pointsOf(entries.front().robot->program, *task), 0);
        QCOMPARE(pointsOf({.text = "алг решение\nнач\n@поставить оценку(10)\nкон"}, *task), -1);
        QCOMPARE(pointsOf({.text = "алг решение\nнач\nзакрасить\nкон"}, *task), 2);

        folder.write("course/1.kum", QByteArray(starter).replace("@@закрашена(2, 2)", "клетка закрашена"));
        const auto asking =
            RobotAssignment::make(loadFile(courseWith("Fields/1.fil")).value().reading.entries, {}, {})
                .value();
        QCOMPARE(pointsOf({.text = "алг решение\nнач\nкон\nалг лог клетка закрашена\nнач\nзнач := да\nкон"},
                          *asking),
                 0);
        QCOMPARE(pointsOf({.text = "лог клетка закрашена = да\nалг решение\nнач\nкон"}, *asking), 0);
        QCOMPARE(pointsOf({.text = "алг решение\nнач\nзакрасить\nкон"}, *asking), 2);
    }

    static void aTaskJudgesWhatTheTeachersSolutionDoes_data()
    {
        QTest::addColumn<QString>("solution");
        QTest::addColumn<QString>("other");
        QTest::addColumn<int>("points");
        const auto row = [](const char* name, const QString& library, const char* solution, const char* other,
                            int points) {
            const QString head = library.isEmpty() ? library : "from " + library + " import *\n";
            QTest::newRow(name) << head + solution << head + other << points;
        };
        row("a walk", "", "вправо; вниз", "вправо", 0);
        row("paint leaves the end free", "", "закрасить; вправо", "закрасить", 2);
        row("printn", "robot", "printn(5)", "printn(6)", 0);
        row("one printn too many", "robot", "printn(5)", "printn(5); printn(5)", 0);
        row("print for printn", "robot", "printn(5)", "print(5)", -1);
        row("mov", "pyrob.api", "mov('ax', 5)", "mov('ax', 6)", 0);
        row("the last mov", "pyrob.api", "mov('ax', 5)", "mov('ax', 6); mov('ax', 5)", 2);
        row("heading", "stanfordkarel", "def main(): move(); turn_left()", "def main(): move()", 1);
        row("other words", "", "вывод 5", "вывод \"пять\"", -1);
        row("a slip in KuMir", "", "закрасить", "закрасть", -1);
        row("a slip in Python", "robot", "paint()", "piant()", -1);
    }

    static void aTaskJudgesWhatTheTeachersSolutionDoes()
    {
        QFETCH(const QString, solution);
        QFETCH(const QString, other);
        const RobotLanguage language =
            solution.startsWith("from") ? RobotLanguage::Python : RobotLanguage::Kumir;
        const Folder folder;
        const std::vector<Entry> fields =
            loadFile(folder.write("field.fil", wallField)).value().reading.entries;
        const auto task =
            RobotAssignment::make(fields, programOf({language, solution.toStdString()}), {}).value();
        QCOMPARE(pointsOf({language, solution.toStdString()}, *task), 2);
        QTEST(pointsOf({language, other.toStdString()}, *task), "points");
        QVERIFY(!RobotAssignment::make(fields, programOf({.text = "вправо; влево"}), {}));
    }

    static void eachOfOurTasksHasASolutionAndNoFreeMark()
    {
        const std::vector<Entry> russian = loadFile(":/lessons/robot.ru.gridwright").value().reading.entries;
        const std::vector<Entry> english = loadFile(":/lessons/robot.en.gridwright").value().reading.entries;
        QCOMPARE(russian.size(), 12U);
        for (std::size_t index = 0; index < russian.size(); ++index) {
            const RobotTask& task = *russian[index].robot;
            const Entries drawn = taskFieldsAround(russian, index);
            const auto whole = RobotAssignment::make(drawn, {}, {}).value();
            const std::vector<TestField>& fields = whole->fields();
            QVERIFY(fields.size() > (task.stretches ? 4 : 0));
            for (const char* move : {"", "вверх", "вправо", "вниз", "влево"})
                QCOMPARE(pointsOf({.text = move}, *whole), 0);
            QCOMPARE(pointsOf(english[index].robot->solution, {drawn, {fields.front(), fields.back()}}), 2);
            const Maze& field = std::get<Maze>(russian[index].board);
            if (!task.stretches)
                QCOMPARE(pointsOf(task.solution, {drawn, {{field, targetOfMarks(field)}}}), 2);
        }
    }

    static void aHomeworkOfSeveralTasksGetsAColumnForEach()
    {
        const Folder folder;
        std::vector<Entry> tasks = loadFile(":/lessons/exam.ru.gridwright").value().reading.entries;
        tasks = {tasks[4], tasks[26]};
        const auto save = [&folder](const QString& name, Entries entries) {
            return folder.write(name,
                                encodeBoards(entries, {.format = &nativeFormat()}).value().bytes.c_str());
        };
        const QString path = save("two.gridwright", tasks);
        QCOMPARE(runGridwright(
                     {"assignment", "robot", "--boards", path, "--variants", "5", "-o", folder.path("out")})
                     .exitCode,
                 0);

        // Anna has the turned variant, and writes in its document.
        const Variant turned{Variant::turnedRight};
        std::vector<Entry> annas =
            loadFile(folder.path("out/Variant 5/task.gridwright")).value().reading.entries;
        QVERIFY(annas.size() == 2 && !folder.read("out/Variant 5/task.gridwright").contains("нц пока"));
        RobotTask solved = *annas[1].robot;
        solved.program.text = turned.ofProgram(tasks[1].robot->solution.text);
        annas[1].robot = StoredTask(solved);
        QDir(folder.path()).mkpath("class/Bob");
        save("class/Anna Li.gridwright", annas);
        folder.write("class/Bob/solution-1.kum", tasks[0].robot->solution.text.c_str());
        folder.write("class/Bob/solution-2.kum", "закрасить");
        runGridwright({"grade", "robot", folder.path("class"), "--boards", path, "--gradebook",
                       folder.path("book.csv")});
        QVERIFY2(folder.read("book.csv").endsWith("\"Anna Li\",,2,\r\n\"Bob\",2,0,\r\n"),
                 folder.read("book.csv"));

        const std::string python =
            loadFile(":/lessons/exam.en.gridwright").value().reading.entries[4].robot->solution.text;
        for (const auto& [variant, code] : {std::pair(turned, 0), {Variant(), 1}}) {
            const QString own =
                folder.write("out/Variant 5/solution-1.py", variant.ofProgram(python).c_str());
            QCOMPARE(runProgram("python3", {folder.path("out/Variant 5/check.py"), own}).exitCode, code);
        }
    }

    static void aProgramIsReadHoweverItWasSaved()
    {
        const Folder folder;
        for (const char* encoding : {"UTF-8", "UTF-16LE", "windows-1251"}) {
            for (const char* text : {"вправо", "вправо\r\n"}) {
                QStringEncoder encoder(encoding);
                QCOMPARE(robotJson(folder, folder.write("a.kum", encoder(QString(text))))["moves"], 1);
            }
        }
    }

    static void pythonCatchesACrashOrEndsByIt()
    {
        const Folder folder;
        const QByteArray walk = "    while True: rob.move_right()\n";
        const QByteArray start = "import pyrob.core as rob\ntry:\n" + walk;
        QCOMPARE(robotJson(folder, folder.write("a.py", start + "except rob.RobotCrashed: pass"))["end"],
                 "finished");
        const QJsonObject uncaught = robotJson(folder, folder.write("a.py", start + "except KeyError: pass"));
        QVERIFY(uncaught["end"] == "crashed" && uncaught["line"] == 3);
        const QByteArray karel = "from karel.stanfordkarel import *\ndef go():\n    try: pick_beeper()\n"
                                 "    except KarelException: print(on_beeper())\nexecute_karel_task(go)";
        QCOMPARE(robotJson(folder, folder.write("a.py", karel))["output"], "False\n");
    }

    static void aSolverInCRunsFromItsSourceFolder()
    {
        const Folder folder;
        QDir(folder.path()).mkpath("mouse/src");
        folder.write("mouse/src/talk.h", "char reply[9];\nvoid say(const char* new);");
        folder.write(
            "mouse/src/talk.c",
            "#include <stdio.h>\n#include \"talk.h\"\n"
            "void say(const char* new) { puts(new); fflush(stdout); scanf(\"%8s\", reply); fputs(reply, stderr); }");
        folder.write("mouse/src/main.c", R"(#include "talk.h"
            int main() { say("wallFront 0"); say("moveForward 2.0"); })");
        QCOMPARE(robotJson(folder, QDir::current().relativeFilePath(folder.path("mouse")))["output"],
                 "truecrash");
    }

    static void aCourseLosesOnlyTheTaskThatLacksAFile()
    {
        const Folder folder;
        folder.write("a.fil", "12 12\n10 10\n");
        const auto task = [](const char* name, const char* starter, const char* field) {
            return QString(
                       R"(<T name="%1"><PROGRAM>%2</PROGRAM><ISP ispname="Robot"><ENV>a.fil</ENV><ENV>%3</ENV></ISP></T>)")
                .arg(name, starter, field)
                .toUtf8();
        };
        const Reading course =
            loadFile(folder.write("c.kurs.xml", "<KURS>" + task("A", "gone.kum", "a.fil")
                                                    + task("B", "", "a.fil") + task("C", "", "gone.fil")
                                                    + "</KURS>"))
                .value()
                .reading;
        QVERIFY(course.entries.size() == 2 && course.entries.front().caption.title == "B");
        QCOMPARE(sizeOf(course.entries.front().board), Size(12, 12));
        QVERIFY(course.warnings.size() == 2
                && course.warnings.back().message.english().contains("'C' is left out"));
    }

    static void pyrobRunsTheFilesOwnTask()
    {
        const Folder folder;
        folder.write("earlier.py", "from pyrob.api import *\n@task\ndef one(): move_right()");
        QCOMPARE(robotJson(
                     folder,
                     folder.write(
                         "a.py",
                         "from earlier import *\nimport pyrob\n@task\ndef two(): move_right(2)\nrun_tasks()"))
                     ["moves"],
                 2);
    }
};

int cli_robot_test(int argc, char** argv)
{
    return runTests<RobotCommandTest>(argc, argv);
}

#include "robot_test.moc"
