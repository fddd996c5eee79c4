#pragma once

#include "core/exercise/exercise.h"
#include "core/programs/runner.h"

#include <QList>

#include <memory>

namespace gridwright {

struct RobotMark;
struct RobotSuite;

/// A file is not graded if it is no program, or if this computer lacks its compiler.
enum class Verdict { Passed, Wrong, Error, Timeout, NotGraded };

struct TestSuite {
    const Exercise* exercise = nullptr;
    std::vector<Board> boards;
    /// With this, the solutions are robot programs, and the boards above are unused.
    std::shared_ptr<const RobotSuite> robot{};
    std::int64_t mostRobotSteps = 0;

    /// It is the same for two suites only if they test the same.
    QByteArray digest{};

    /// The KIND of `gridwright grade`.
    QString kindName() const;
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
    WayOfInput way{};
};

/// The built-in boards, then those of `own` that are of the same kind. Fails if one cannot be used.
Result<TestSuite> suiteOf(const Exercise& exercise, Entries own);
TestSuite suiteOf(RobotSuite robot, std::int64_t mostSteps);

Report gradeExercise(const Solution& solution, const TestSuite& suite, const RunSettings& settings,
                     const Progress& progress);
/// Whether grading these would start a process, and so needs the sandbox.
bool needsSandbox(const QList<Solution>& solutions, const TestSuite& suite);

/// Grades on all cores, and calls `done` on a worker thread for each report. Cancelled work is not reported.
void gradeAll(const QList<Solution>& solutions, const TestSuite& suite, const RunSettings& settings,
              const std::function<void(int index, const Report&)>& done, const Progress& progress);

} // namespace gridwright
