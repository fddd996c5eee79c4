#pragma once

#include "core/exercise/exercise.h"
#include "ui/run/runner.h"

#include <QStringList>

namespace gridwright {

struct RobotMark;
struct RobotSuite;

enum class Verdict { Passed, Wrong, Error, Timeout };

struct TestSuite {
    const Exercise* exercise = nullptr;
    std::vector<Board> boards;
    /// With this, the solutions are robot programs, and the boards above are unused.
    std::shared_ptr<const RobotSuite> robot{};
    std::int64_t mostRobotSteps = 0;
};

struct Report {
    Solution solution;
    const Exercise* exercise = nullptr;
    Verdict verdict = Verdict::Passed;
    int passed = 0;
    int total = 0;
    /// The smallest board found that gives this verdict. There is none if the solution passed or cannot run.
    std::optional<Board> counterexample{};
    /// The result of running the solution on the counterexample, or the reason why it cannot run.
    RunResult result{};
    std::shared_ptr<const RobotMark> robot{};
};

/// The answer in a program's output: all of it, or only the last line if debug output comes before it.
QString answerIn(const QString& output, const Exercise& exercise, const Board& board);

/// Replaces each folder with the `.py` files and executables in it and its subfolders, sorted by name.
QStringList solutionsIn(const QStringList& paths);
/// The built-in boards, then those of `own` that are of the same kind. Fails if one cannot be used.
Result<TestSuite> suiteOf(const Exercise& exercise, Entries own);

TestSuite suiteOf(RobotSuite robot, std::int64_t mostSteps);

/// Grades on all cores, and calls `done` on a worker thread for each report. Cancelled work is not reported.
void gradeAll(const QList<Solution>& solutions, const TestSuite& suite,
              const std::function<void(int index, const Report&)>& done, const Progress& progress);

} // namespace gridwright
