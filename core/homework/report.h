#pragma once

#include "core/exercise/input_form.h"
#include "core/homework/exercise/printed_answer.h"
#include "core/programs/run_result.h"
#include "core/robot/exam/model.h"

namespace gridwright {

/// A file is not graded if it is no program, or if this computer could not run it.
enum class Verdict { Passed, Wrong, Error, Timeout, NotGraded };

/// How a solution gets its board: as input in some form, or else as the argument of its function.
using WayOfInput = std::optional<InputForm>;

/// What a program has done on one board.
struct BoardRun {
    RunResult result{};
    /// The end of the text that the answer was looked for in: the output, or the function's value.
    QString said{};
    PrintedAnswer answer{};
};

/// A robot's run on the field that cost it points.
struct FieldTrial {
    Target target;
    FieldResult result;
    std::optional<Variation> variation{};
};

/// What testing has found out about one program.
struct Report {
    Verdict verdict = Verdict::Passed;
    int passed = 0;
    int total = 0;
    /// What a scale makes the mark from. There is none unless the program ran and its answers were read.
    std::optional<int> percent{};
    /// The same as the exam's points for a robot's task, from 0 to 2.
    std::optional<int> points{};

    /// Why it failed, in sentences or as a traceback.
    Message reason{};
    /// The reason in a few words, which other programs may share.
    Message cause{};
    /// The smallest board found that gives this verdict. There is none if the program passed or cannot run.
    std::optional<Board> counterexample{};
    BoardRun run{};
    std::optional<FieldTrial> trial{};

    WayOfInput way{};
    /// The two texts that it answers with, if they may stand for True and False.
    QStringList ownWords{};
};

Report notGraded(const Message& why);

QString titleOf(Verdict verdict);
QString reasonOf(const Report& report);
/// The strings of the board on which it failed, if there is one.
QStringList rowListOf(const Report& report);

} // namespace gridwright
