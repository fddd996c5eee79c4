#pragma once

#include "core/grid/progress.h"
#include "core/robot/trace.h"
#include "core/text/diagnostic.h"

#include <memory>

namespace gridwright {

/// What has happened in a run since it last reported.
struct RunNews {
    TracePart trace{};
    std::string output{};
    std::vector<Diagnostic> warnings{};
    bool isKarel = false;
};

struct RunOptions {
    static constexpr std::int64_t usualSteps = 10'000'000;
    static constexpr std::size_t mostOutput = std::size_t{1} << 20;

    std::int64_t mostSteps = usualSteps;
    bool stopsAtGoal = false;
    bool keepsTrace = false;
    /// The algorithm or the function to run. If it has no name, the language's own rule chooses.
    std::string function{};
    /// From this line on the text is a course's test, and the pupil's names do not hide the language's own.
    int firstTestLine = 0;
    /// Gives the next line that the program reads; no value at the end of the input.
    std::function<std::optional<std::string>()> readLine{};
    /// Takes the trace step by step, in place of the run's result.
    std::function<void(const RunNews&)> watch{};
    /// Whether a micromouse's Reset has been pressed since the last time that it was asked.
    std::function<bool()> takeReset{};
    /// It is only asked whether to go on.
    Progress progress{};
};

/// How a run has ended, and what it has left.
struct RobotRun {
    enum class End { Finished, Goal, Crashed, Error, Limit };
    /// Karel and a micromouse face a way, and KuMir's robot does not.
    enum class Model { Painter, Karel, Mouse };

    /// What an error or a limit is put down to. Only what the program did can cost it a mark.
    enum class Blame { Conduct, Text, Clock, Computer };

    End end = End::Finished;
    Blame blame = Blame::Conduct;
    Model model = Model::Painter;
    /// These say where and why it stopped, unless it finished or came to a goal.
    int line = 0;
    Message message{};
    /// The side of the robot on which it hit a wall.
    std::optional<Direction> crashSide{};
    RobotState state{};
    std::string output{};
    /// What it has given as its result: the numbers of `printn`, and the value of each register of `mov`.
    std::map<std::string, std::string> results{};
    std::vector<Diagnostic> warnings{};
    /// The mark from 0 to 10 that a course's own test gave, and a micromouse's score.
    std::optional<int> mark{};
    std::optional<double> score{};
    std::shared_ptr<const Trace> trace{};

    bool hasSucceeded() const { return end == End::Finished || end == End::Goal; }
};

/// The run of a program that does nothing.
RobotRun restingRun(const Maze& field, const RunOptions& options = {},
                    RobotRun::Model model = RobotRun::Model::Painter);
/// The run of a program whose text cannot be read.
RobotRun failedRun(const Maze& field, RunOptions options, const Diagnostic& why,
                   RobotRun::Model model = RobotRun::Model::Painter);

/// The field with the beepers and the colours that a state has changed, for the robot to be drawn over.
Maze fieldUnder(Maze field, const RobotState& state);
/// The field as a state has it: with its paint and its beepers, and with the start where the robot is.
Maze fieldAfter(Maze field, const RobotState& state, RobotRun::Model model);

} // namespace gridwright
