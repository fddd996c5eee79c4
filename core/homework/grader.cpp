#include "core/homework/grader.h"

#include "core/answer.h"
#include "core/grid/limits.h"
#include "core/programs/languages/language.h"
#include "core/programs/robot_marking.h"
#include "core/programs/robot_programs.h"
#include "core/support/messages.h"

#include <QCryptographicHash>
#include <QMutex>
#include <QThreadPool>
#include <QUuid>

namespace gridwright {
namespace {

Message causeOf(const RobotMark& marked)
{
    switch (marked.result.run.end) {
    case RobotRun::End::Crashed: return Message::tr("hits a wall");
    case RobotRun::End::Error: return Message::tr("has an error in the program");
    case RobotRun::End::Limit: return Message::tr("never ends");
    default:
        return marked.passed > 0 ? Message::tr("works only on some fields")
                                 : Message::tr("does not reach the target");
    }
}

Report gradeRobot(const Solution& solution, const TestSuite& suite, const RunSettings& settings,
                  const Progress& progress)
{
    RobotMark marked = markRobot(robotProgramOf(solution), *suite.robot,
                                 {.mostSteps = suite.mostRobotSteps,
                                  .function = settings.function.toStdString(),
                                  .progress = progress},
                                 settings.isSandboxed);

    Report report{solution, suite.exercise, marked.mark == 2 ? Verdict::Passed : Verdict::Wrong,
                  marked.passed, marked.total};
    if (const RobotRun& run = marked.result.run; !run.hasSucceeded())
        report.verdict = run.end == RobotRun::End::Limit ? Verdict::Timeout : Verdict::Error;
    if (marked.field) {
        report.counterexample = marked.field->field;
        report.result = {.cause = causeOf(marked),
                         .line = marked.result.run.hasSucceeded() ? 0 : marked.result.run.line};
    }
    report.robot = std::make_shared<const RobotMark>(std::move(marked));
    return report;
}

Report gradeOne(const Solution& solution, const TestSuite& suite, const RunSettings& settings,
                const Progress& progress)
{
    const Result<QStringList> tools =
        solution.whyNotGraded ? failure(*solution.whyNotGraded) : toolsFor(solution, settings.isSandboxed);
    if (!tools)
        return {.solution = solution,
                .exercise = suite.exercise,
                .verdict = Verdict::NotGraded,
                .result = {RunResult::End::Unusable, tools.error().message}};
    return (suite.robot ? gradeRobot : gradeExercise)(solution, suite, settings, progress);
}

} // namespace

QString TestSuite::kindName() const
{
    return robot ? "robot" : toQString(gridwright::kindName(exercise->kind));
}

bool needsSandbox(const QList<Solution>& solutions, const TestSuite& suite)
{
    // KuMir's programs run in our own interpreter.
    return std::ranges::any_of(solutions, [&suite](const Solution& each) {
        return !each.whyNotGraded && (!suite.robot || robotProgramOf(each).language != RobotLanguage::Kumir);
    });
}

Result<TestSuite> suiteOf(const Exercise& exercise, Entries own)
{
    TestSuite suite{&exercise, testBoards(exercise)};
    for (int number = 1; const Entry& entry : own) {
        Status fit = kindOf(entry.board) == exercise.kind ? checkAnswerable(entry.board) : Status();
        if (kindOf(entry.board) == exercise.kind && sizeOf(entry.board).area() > limits::checkedCells)
            fit = failure(
                Message::tr("a program is tested on mazes of up to %1 cells").arg(limits::checkedCells));
        if (!fit)
            return failure(Message::tr("board %1: %2").arg(number).arg(fit.error().message));
        if (kindOf(entry.board) == exercise.kind)
            suite.boards.push_back(entry.board);
        ++number;
    }
    for (const Board& board : suite.boards)
        suite.digest =
            QCryptographicHash::hash(suite.digest + inputText(board, {}).c_str(), QCryptographicHash::Sha256);
    return suite;
}

TestSuite suiteOf(RobotSuite robot, std::int64_t mostSteps)
{
    return {&defaultExercise(Kind::Maze),
            {},
            std::make_shared<const RobotSuite>(std::move(robot)),
            mostSteps,
            QUuid::createUuid().toRfc4122()};
}

void gradeAll(const QList<Solution>& solutions, const TestSuite& suite, const RunSettings& settings,
              const std::function<void(int, const Report&)>& done, const Progress& progress)
{
    QMutex mutex;
    int finished = 0;
    const Progress shouldContinue = [&](double /*fraction*/) {
        const QMutexLocker lock(&mutex);
        return !progress || progress(finished / static_cast<double>(solutions.size()));
    };
    QThreadPool pool;
    for (int index = 0; index < solutions.size(); ++index) {
        pool.start([&, index] {
            const Report report =
                shouldContinue(0) ? gradeOne(solutions[index], suite, settings, shouldContinue) : Report{};
            if (!shouldContinue(0))
                return;
            const QMutexLocker lock(&mutex);
            ++finished;
            done(index, report);
        });
    }
    pool.waitForDone();
}

} // namespace gridwright
