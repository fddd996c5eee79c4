#pragma once

#include "core/grid/progress.h"
#include "core/robot/trace.h"
#include "core/text/diagnostic.h"

#include <memory>

namespace gridwright {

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

/// The run of a program whose text cannot be read.
RobotRun failedRun(const Maze& field, RunOptions options, const Diagnostic& why,
                   RobotRun::Model model = RobotRun::Model::Painter);

/// The field with the beepers and the colours that a state has changed, for the robot to be drawn over.
Maze fieldUnder(Maze field, const RobotState& state);
/// The field as a state has it: with its paint and its beepers, and with the start where the robot is.
Maze fieldAfter(Maze field, const RobotState& state, RobotRun::Model model);

/// The one robot that every language drives. Once the run has ended, its actions do nothing.
class Robot {
public:
    Robot(const Maze& field, RunOptions options, RobotRun::Model model = RobotRun::Model::Painter);

    const Maze& field() const { return m_field; }
    const RunOptions& options() const { return m_options; }
    const RobotState& state() const { return m_run.state; }
    Cell cell() const { return state().pose.cell(); }
    RobotRun& run() { return m_run; }

    bool isBlocked(Direction way) const
    {
        if (!m_field.marks().isEndless)
            return !m_field.isOpen(cell(), way);
        const Wall wall = wallOf(cell(), way);
        return m_field.corners().contains(wall.corner) && m_field.has(wall);
    }
    bool isPainted(Cell cell) const;
    bool isGoal(Cell cell) const { return m_goals.contains(cell); }
    Floor floorAt(Cell cell) const;

    /// Moves by one cell, or ends the run with a crash.
    void move(Direction way);
    /// Goes to a position that the caller has checked. `cells` is how many moves that counts as.
    void moveTo(Cell halves, int cells);
    void turnBy(int eighths);
    void place(Pose pose);
    void paint();
    void setColour(Colour colour);
    /// Puts one beeper down for 1, and picks one up for -1.
    void shiftBeeper(int count);
    void print(std::string_view text);
    void sketch(const RobotEvent& event) { apply(event); }
    TextSpan keep(std::string_view text) { return m_trace ? m_trace->keep(text) : TextSpan(); }

    /// Begins a statement. It returns false if the run has ended, by the limit of steps or otherwise.
    bool step(int line)
    {
        m_run.state.line = line;
        return ++m_steps < m_nextCheck ? isRunning() : checkStep();
    }
    /// Counts work that is as long as this many steps.
    void charge(std::size_t steps) { m_steps += static_cast<std::int64_t>(steps); }
    bool keepsTrace() const { return m_trace != nullptr; }
    /// These tell the trace about the program, and do nothing without one.
    void noteVariable(std::string_view name, std::string_view value, bool isGlobal);
    void noteCall(bool enters);

    bool isRunning() const { return m_isRunning; }
    /// Ends the run at the current line, unless it has ended already.
    void stop(RobotRun::End end, Message message = {}, RobotRun::Blame blame = RobotRun::Blame::Conduct);
    void setLine(int line) { m_run.state.line = line; }
    RobotRun finish();

private:
    void apply(const RobotEvent& event);
    bool checkStep();

    const Maze& m_field;
    RunOptions m_options;
    std::set<Cell> m_goals;
    RobotRun m_run;
    std::shared_ptr<Trace> m_trace;
    std::int64_t m_steps = 0;
    /// Most steps need no check, because the limit is far and no trace is kept.
    std::int64_t m_nextCheck = 0;
    std::int64_t m_nextReport = 0;
    bool m_isRunning = true;
};

} // namespace gridwright
