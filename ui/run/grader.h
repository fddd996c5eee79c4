#pragma once

#include "core/exercise/exercise.h"
#include "ui/run/runner.h"

#include <QStringList>

namespace gridwright {

enum class Verdict { Passed, Wrong, Error, Timeout };

struct TestSuite {
    const Exercise* exercise = nullptr;
    std::vector<Board> boards;
};

struct Report {
    Solution solution;
    const Exercise* exercise = nullptr;
    Verdict verdict = Verdict::Passed;
    int passed = 0;
    int total = 0;
    /// A smallest board on which it fails that way. There is none if it passed, or could not be run at all.
    std::optional<Board> counterexample{};
    /// On the counterexample.
    RunResult result{};
};

/// The part of a program's output that is its answer: all of it, or after stray prints the last line.
QString answerIn(const QString& output, const Exercise& exercise, const Board& board);

/// A folder stands for the `.py` files and executables in it and in its folders, by name.
QStringList solutionsIn(const QStringList& paths);
/// The built-in boards, and then the teacher's own of that kind. Fails on one that is unfit.
Result<TestSuite> suiteOf(const Exercise& exercise, Entries own);

/// Grades on all cores, and tells `done` of each report from its thread. Stopped work reports nothing.
void gradeAll(const QList<Solution>& solutions, const TestSuite& suite,
              const std::function<void(int index, const Report&)>& done, const Progress& progress);

} // namespace gridwright
