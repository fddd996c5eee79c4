#include "core/files/files.h"
#include "core/grid/random.h"
#include "core/homework/robot/robot_assignment.h"
#include "core/programs/robot_programs.h"
#include "core/robot/exam/turning.h"
#include "core/robot/kumir/interpreter.h"
#include "core/support/messages.h"
#include "tests/support/exam_families.h"
#include "tests/support/folder.h"
#include "tests/support/run_tests.h"

#include <QRegularExpression>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace {

constexpr std::int64_t examSteps = 20'000;

std::vector<Entry> bankIn(const QString& language)
{
    return loadFile(":/lessons/exam." + language + ".gridwright").value().reading.entries;
}

Report examReport(const RobotAssignment& task, const QString& program)
{
    return task.test(programOf({.text = program.toStdString()}), {.mostSteps = examSteps}, {}, {});
}

struct ExamOutcome {
    int points;
    bool paintsOfTarget;
};

ExamOutcome outcomeOn(const ExamPlan& plan, const QString& program)
{
    const auto [field, shift] = plan.field();
    const RobotRun run = kumir::run(program.toStdString(), field, {.mostSteps = examSteps});
    std::size_t hit = 0;
    const std::set<Cell> painted = paintedCells(field, run.state);
    for (const Cell cell : painted)
        hit += plan.target.count(cell - shift);
    const std::size_t wrong = std::max(painted.size(), plan.target.size()) - hit;
    if (!run.hasSucceeded() || wrong > 10)
        return {0, hit > 0};
    return {wrong == 0 ? 2 : 1, hit > 0};
}

/// The exam's rules, on fields that the family's own function has made.
int pointsByTheRules(const ExamFamily& family, const QString& program)
{
    int points = 2;
    bool paintsOfTarget = false;
    const auto passes = [&](const Lengths& lengths) {
        const ExamOutcome outcome = points > 0 ? outcomeOn(family.plan(lengths), program) : ExamOutcome{};
        points = std::min(points, outcome.points);
        paintsOfTarget = paintsOfTarget || outcome.paintsOfTarget;
        return outcome.points == 2;
    };

    const bool passesPicture = passes(family.drawn);
    for (std::size_t index = 0; index < family.drawn.size(); ++index) {
        bool passesAnother = false;
        for (const int value : std::set{1, 2, 3, family.drawn[index] + 1, 30, 120}) {
            Lengths lengths = family.drawn;
            lengths[index] = value;
            passesAnother = (value != family.drawn[index] && passes(lengths)) || passesAnother;
        }
        if (passesPicture && !passesAnother)
            return 0;
    }
    Random random(7);
    for (int round = 0; round < 30; ++round) {
        Lengths lengths = family.drawn;
        std::ranges::generate(lengths, [&] {
            return round < 2 ? 1 + 119 * round : std::array{1, 1, 2, 5, 30}[random.below(5U)];
        });
        passes(lengths);
    }
    return paintsOfTarget ? points : 0;
}

/// Each has a loop replaced by a count, a command left out, or one more cell painted.
QStringList mutantsOf(const QString& solution, const ExamFamily& family)
{
    const QStringList lines = solution.split('\n');
    const auto with = [&lines](qsizetype at, const QString& line) {
        QStringList changed = lines;
        changed[at] = line;
        return changed.join('\n');
    };
    QStringList mutants{QString(solution).replace("\nкон", "\nзакрасить\nкон"), "вправо"};
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (lines[at].contains(QRegularExpression("^ *(закрасить|вверх|вниз|влево|вправо)$")))
            mutants << with(at, "");
        if (!lines[at].contains("нц пока"))
            continue;
        for (int count = 1; count < 9; ++count) {
            if (const QString counted = with(at, QString("нц %1 раз").arg(count));
                outcomeOn(family.plan(family.drawn), counted).points == 2)
                mutants << counted;
        }
    }
    return mutants;
}

std::vector<Entry> taskOn(const Maze& field, const std::string& solution)
{
    return {{field, {}, {}, StoredTask({.solution = {.text = solution}, .stretches = true})}};
}

QString unknownsOf(const RobotAssignment& task)
{
    QStringList all;
    const ExamModel& model = task.models().front();
    for (std::size_t index = 0; index < model.ranges.size(); ++index) {
        const QString kind = QStringList{"wall", "gap", "distance", "place", "steps"}.at(
            static_cast<int>(model.family.unknowns[index].kind));
        all << kind + (model.ranges[index].range.isFixed ? " fixed" : "");
    }
    return all.join(", ");
}

} // namespace

class ExamTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theMarksAgreeWithEachFamilysOwnFunction_data()
    {
        QTest::addColumn<int>("number");
        for (int number = 0; const Entry& entry : bankIn("en"))
            QTest::newRow(entry.caption.title.c_str()) << number++;
    }

    static void theMarksAgreeWithEachFamilysOwnFunction()
    {
        QFETCH(const int, number);
        static const std::vector<Entry> bank = bankIn("ru");
        static const QStringList others =
            QString(contentOf(fixturePath("robot/second_solutions.txt"))).split("\n\n");
        const ExamFamily family = examFamilies().at(static_cast<std::size_t>(number));
        const Entries drawn = taskFieldsAround(bank, static_cast<std::size_t>(number));
        const auto task = RobotAssignment::make(drawn, {}, {}).value();
        const QString solution = toQString(drawn.front().robot->solution.text);
        QCOMPARE(drawn.front().robot->confirmedFor, fingerprintOfDrawing(drawn));

        for (const QString& right : {solution, others[number]}) {
            QCOMPARE(pointsByTheRules(family, right), 2);
            QVERIFY2(examReport(*task, right).points == 2, qPrintable(reasonOf(examReport(*task, right))));
        }
        for (const QString& mutant : mutantsOf(solution, family)) {
            const Report report = examReport(*task, mutant);
            const int wanted = pointsByTheRules(family, mutant);
            QVERIFY2(report.points == wanted,
                     qPrintable(QString("%1 for %2: ").arg(report.points.value_or(-1)).arg(wanted)
                                + mutant.simplified() + reasonOf(report)));
        }

        // The variants take turns, so that each family meets several.
        const Variant variant{1 + number % (Variant::count - 1)};
        const std::vector<Entry> turned = variant.ofTask(drawn).value();
        const auto turnedTask = RobotAssignment::make(turned, {}, {}).value();
        const QString turnedOther = toQString(variant.ofProgram(others[number].toStdString()));
        QCOMPARE(turnedTask->models().front().ranges.size(), task->models().front().ranges.size());
        QCOMPARE(examReport(*turnedTask, turnedOther).points, 2);
        QCOMPARE(examReport(*task, variantComment(variant.number, RobotLanguage::Kumir) + turnedOther).points,
                 2);
    }

    static void statementsTurnWithTheirFields()
    {
        for (const QString language : {"en", "ru"}) {
            for (const Entry& entry : bankIn(language)) {
                std::vector<Entry> turned{entry};
                for (int turns = 0; turns < 4; ++turns) {
                    const Result<std::vector<Entry>> next = Variant{Variant::turnedRight}.ofTask(turned);
                    QVERIFY2(next, entry.caption.notes.c_str());
                    turned = *next;
                }
                QVERIFY(turned.front() == entry);
            }
        }
        const Variant right{Variant::turnedRight};
        QCOMPARE(right.ofStatement("Above the left end of a vertical wall, going rightwards.").value(),
                 "To the right of the upper end of a horizontal wall, going downwards.");
        QCOMPARE(right.ofStatement("Сверху от левого конца вертикальной стены.").value(),
                 "Справа от верхнего конца горизонтальной стены.");
        QVERIFY(!right.ofStatement("Робот стоит над стеной.") && !right.ofStatement("Go up."));
    }

    static void theSolutionDecidesWhatVaries()
    {
        const std::vector<Entry> bank = bankIn("ru");
        const auto unknownsOfTask = [&bank](std::size_t index) {
            return unknownsOf(*RobotAssignment::make(taskFieldsAround(bank, index), {}, {}).value());
        };
        QCOMPARE(unknownsOfTask(1), "wall, place, distance fixed");
        QCOMPARE(unknownsOfTask(2), "distance fixed, wall, place");
        QCOMPARE(unknownsOfTask(7), "wall, gap, wall");
        QCOMPARE(unknownsOfTask(27), "steps, steps");

        const Maze wall = std::get<Maze>(bank[4].board);
        const auto counted =
            RobotAssignment::make(taskOn(wall, "нц 6 раз закрасить; вправо кц"), {}, {}).value();
        QCOMPARE(counted->models().front().ranges.front().failsAt, 7);
        QVERIFY(counted->fields().size() == 1 && counted->models().front().family.isEndless);
        const auto toBorder =
            RobotAssignment::make(taskOn(wall, "нц пока справа свободно; закрасить; вправо; кц"), {}, {})
                .value();
        QVERIFY(!toBorder->models().front().family.isEndless && toBorder->fields().size() > 10);
    }

    static void aDrawingWithShortPiecesIsMarkedAlikeEveryWayRound_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("solution");
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        const auto loop = [](const QString& condition, const QString& body) {
            return "нц пока " + condition + "; " + body + "; кц\n";
        };
        const QString under = loop("сверху стена", "вправо");
        const QString gap = loop("сверху свободно", "закрасить; вправо");
        QTest::newRow("the start at a wall of one cell")
            << "2 3|2 3 8|5 3 8|6 3 8|7 3 8" << under + gap
            << "влево; вверх\n" + loop("снизу свободно", "вправо") + loop("снизу стена", "вправо") + "вниз\n"
                   + gap
            << "вправо\n" + gap;
        const QString over = "вверх; влево\n" + loop("снизу стена", "закрасить; влево");
        QTest::newRow("a corridor that is left before painting")
            << "2 3|2 3 12|3 3 12|4 3 12" << under + over << loop("снизу стена", "вправо") + over
            << "вправо; вправо; вправо\n" + over;
        const QString toCorner = loop("справа свободно", "закрасить; вправо");
        QTest::newRow("a corner with a wall of one cell")
            << "2 3|2 3 8|3 3 8|4 3 10" << toCorner + loop("справа стена", "закрасить; вниз")
            << toCorner + "закрасить\n" + loop("справа стена", "закрасить; вниз") << toCorner + "закрасить";
        const QString down = loop("снизу стена", "закрасить; вправо; вниз");
        QTest::newRow("the start in the middle of a staircase")
            << "5 4|2 1 4|3 2 5|4 3 5|5 4 5|6 5 5|7 6 5|8 7 5" << loop("слева стена", "вверх; влево") + down
            << loop("снизу стена", "вправо; вниз") + "вверх; влево\n"
                   + loop("снизу стена", "закрасить; вверх; влево")
            << "нц 3 раз вверх; влево кц\n" + down;
    }

    static void aDrawingWithShortPiecesIsMarkedAlikeEveryWayRound()
    {
        QFETCH(QString, rows);
        QFETCH(const QString, solution);
        QFETCH(const QString, right);
        QFETCH(const QString, wrong);
        rows.replace(QRegularExpression(R"(\|(\d+ \d+ \d+))"), "\n\\1 0 0 0 $ $ 0");
        const Folder folder;
        const Board field = loadFile(folder.write("field.fil", ("12 10\n" + rows + '\n').toUtf8()))
                                .value()
                                .reading.entries[0]
                                .board;
        for (int number = 0; number < Variant::count; ++number) {
            const Variant variant{number};
            const std::vector<Entry> drawn =
                variant.ofTask(taskOn(std::get<Maze>(field), solution.toStdString())).value();
            const auto task = RobotAssignment::make(drawn, {}, {}).value();
            QCOMPARE(examReport(*task, toQString(variant.ofProgram(right.toStdString()))).points, 2);
            QCOMPARE(examReport(*task, toQString(variant.ofProgram(wrong.toStdString()))).points, 0);
        }
    }

    static void theReasonNamesTheUnknownOnItsSmallestField()
    {
        const std::vector<Entry> bank = bankIn("ru");
        const auto task = RobotAssignment::make(taskFieldsAround(bank, 7), {}, {}).value();
        const QString along = "нц пока снизу стена; закрасить; вправо; кц\n";
        const Report counting = examReport(*task, along + "вправо; вправо\n" + along);
        QCOMPARE(toQString(counting.cause), "works only while the width of gap b is 2");
        QCOMPARE(counting.points, 0);
        QVERIFY(sizeOf(counting.counterexample.value()).width <= sizeOf(bank[7].board).width + 1);
        QVERIFY(reasonOf(examReport(*task,
                                    "нц пока справа свободно; если снизу стена то закрасить все; вправо; кц"))
                    .contains("endless"));
    }

    static void aPupilsCopyChecksAsTheTeachersDoes()
    {
        const std::vector<Entry> bank = bankIn("ru");
        const auto teachers = RobotAssignment::make(taskFieldsAround(bank, 27), {}, {}).value();
        std::vector<Entry> copy = teachers->pupilsBoards();
        QVERIFY(copy.front().robot->solution.text.empty());
        QCOMPARE(RobotAssignment::make(copy, {}, {}).value()->digest(), teachers->digest());

        RobotTask damaged = *copy.front().robot;
        damaged.checks.resize(100);
        copy.front().robot = StoredTask(damaged);
        QVERIFY(!RobotAssignment::make(copy, {}, {}));
    }
};

int core_exam_test(int argc, char** argv)
{
    return runTests<ExamTest>(argc, argv);
}

#include "exam_test.moc"
