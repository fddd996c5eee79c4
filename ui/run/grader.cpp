#include "ui/run/grader.h"

#include "core/answer.h"
#include "core/exercise/shrink.h"
#include "core/grid/limits.h"
#include "ui/run/program_files.h"
#include "ui/run/robot_marking.h"
#include "ui/run/robot_programs.h"
#include "ui/support/messages.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QMutex>
#include <QThreadPool>

namespace gridwright {
namespace {

using namespace std::chrono_literals;

/// Whether the answer is correct; no value if the text cannot be read as an answer.
std::optional<bool> isRight(const QString& answer, const Exercise& exercise, const Board& board)
{
    const std::string text = answer.toStdString();
    Source source(text);
    const Result<Claim> claim = exercise.readClaim(source);
    return claim ? std::optional(exercise.judge(board, *claim, Repeats::AreWrong).isCorrect) : std::nullopt;
}

Verdict verdictOn(const RunResult& result, const Exercise& exercise, const Board& board)
{
    if (result.end == RunResult::End::Answered)
        return isRight(answerIn(result.text(), exercise, board), exercise, board) == true ? Verdict::Passed
                                                                                          : Verdict::Wrong;
    return result.end == RunResult::End::TimedOut ? Verdict::Timeout : Verdict::Error;
}

void shrinkCounterexample(Report& report, Runner& runner, const Progress& progress)
{
    // Timeouts are slow, so shrinking uses a short limit and then checks its result with the full one.
    const bool isTimeout = report.verdict == Verdict::Timeout;
    const QDeadlineTimer deadline(isTimeout ? 4s : 20s);
    const Board smallest = shrink(*report.counterexample, [&](const Board& board) {
        return !deadline.hasExpired() && progress(0)
               && verdictOn(runner.run(board, isTimeout ? 300ms : Runner::usualLimit), *report.exercise,
                            board)
                      == report.verdict;
    });
    if (smallest == report.counterexample)
        return;
    if (const RunResult result = runner.run(smallest);
        verdictOn(result, *report.exercise, smallest) == report.verdict) {
        report.counterexample = smallest;
        report.result = result;
    }
}

Report runSuite(const Solution& solution, const TestSuite& suite, const Progress& progress)
{
    Report report{
        .solution = solution, .exercise = suite.exercise, .total = static_cast<int>(suite.boards.size())};
    Runner runner(solution, suite.exercise->kind, progress);
    // Testing stops a few seconds after the first failure, so that a slow wrong program does not take long.
    std::optional<QDeadlineTimer> deadline;
    for (const Board& board : suite.boards) {
        const RunResult result = runner.run(board);
        const Verdict verdict = verdictOn(result, *suite.exercise, board);
        report.passed += verdict == Verdict::Passed ? 1 : 0;
        if (verdict != Verdict::Passed && !deadline) {
            deadline.emplace(3s);
            report.verdict = verdict;
            report.result = result;
            report.counterexample =
                result.end == RunResult::End::Unusable ? std::nullopt : std::optional(board);
        }
        if (verdict == Verdict::Timeout || result.end == RunResult::End::Unusable
            || (deadline && deadline->hasExpired()))
            break;
    }
    return report;
}

bool mayBeScript(const Solution& solution)
{
    QFile file(solution.path);
    const bool isPython = solution.path.endsWith(".py", Qt::CaseInsensitive);
    const QByteArray source = isPython && solution.function.isEmpty() && file.open(QIODevice::ReadOnly)
                                  ? file.read(1 << 20)
                                  : QByteArray();
    return source.contains("input(") || source.contains("stdin") || source.contains("open(0");
}

Report gradeRobot(const Solution& solution, const TestSuite& suite, const Progress& progress)
{
    const Result<RobotProgram> program = loadRobotProgram(solution.path);
    RobotMark marked{.mark = 0, .total = static_cast<int>(suite.robot->fields.size())};
    if (program)
        marked = markRobot(*program, *suite.robot,
                           {.mostSteps = suite.mostRobotSteps,
                            .function = solution.function.toStdString(),
                            .progress = progress},
                           solution.isSandboxed);
    else
        marked.result.run = {.end = RobotRun::End::Error, .message = program.error().message};

    Report report{solution, suite.exercise, marked.mark == 2 ? Verdict::Passed : Verdict::Wrong,
                  marked.passed, marked.total};
    if (const RobotRun& run = marked.result.run; !run.hasSucceeded())
        report.verdict = run.end == RobotRun::End::Limit ? Verdict::Timeout : Verdict::Error;
    if (marked.field)
        report.counterexample = marked.field->field;
    report.robot = std::make_shared<const RobotMark>(std::move(marked));
    return report;
}

Report gradeOne(const Solution& solution, const TestSuite& suite, const Progress& progress)
{
    if (suite.robot)
        return gradeRobot(solution, suite, progress);
    Report report = runSuite(solution, suite, progress);
    // A script's only function may be a helper, so it is also run whole and the better result counts.
    if (report.verdict != Verdict::Passed && mayBeScript(solution)) {
        if (Report asScript = runSuite({solution.path, "__main__", solution.isSandboxed}, suite, progress);
            asScript.passed > report.passed)
            report = std::move(asScript);
    }
    if (report.counterexample) {
        Runner runner(report.solution, suite.exercise->kind, progress);
        shrinkCounterexample(report, runner, progress);
    }
    return report;
}

} // namespace

QString answerIn(const QString& output, const Exercise& exercise, const Board& board)
{
    const QString last = output.trimmed().section('\n', -1).trimmed();
    const std::optional<bool> whole = isRight(output, exercise, board);
    // An answer may have one edge per line, so a maze's last line is taken alone only if it is a whole list.
    const bool standsAlone = exercise.marks != Exercise::Marks::Edges || !whole || last.startsWith("[(")
                             || last.startsWith("[[(") || last.startsWith("[[[") || last == "[]";
    return whole != true && standsAlone && isRight(last, exercise, board) ? last : output.trimmed();
}

QStringList solutionsIn(const QStringList& paths)
{
    return programFilesIn(paths, [](const QFileInfo& file) {
        // On a USB stick every file may look executable, so the extension is checked too.
        return file.suffix().toLower() == "py"
               || (file.isExecutable()
                   && QStringList{"", "sh", "out", "bin", "pl", "rb", "js"}.contains(file.suffix()));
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
    return suite;
}

TestSuite suiteOf(RobotSuite robot, std::int64_t mostSteps)
{
    return {
        &defaultExercise(Kind::Maze), {}, std::make_shared<const RobotSuite>(std::move(robot)), mostSteps};
}

void gradeAll(const QList<Solution>& solutions, const TestSuite& suite,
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
                shouldContinue(0) ? gradeOne(solutions[index], suite, shouldContinue) : Report{};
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
