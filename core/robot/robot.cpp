#include "core/robot/robot.h"

#include "core/maze/ends.h"
#include "core/maze/goal_room.h"

#include <algorithm>
#include <utility>

namespace gridwright {
namespace {

using Type = RobotEvent::Type;
using Model = RobotRun::Model;

Pose startPoseOf(const Maze& field, Model model)
{
    if (model == Model::Mouse)
        return Pose::at(markedOrCornerStart(field), Direction::Up);
    return Pose::at(startOf(field), field.marks().heading.value_or(Direction::Right));
}

std::set<Cell> goalCellsOf(const Maze& field, Model model)
{
    if (model != Model::Mouse || !field.marks().goals.empty())
        return goalsOf(field);
    std::set<Cell> centre;
    for (const Cell cell : centreOf(field.size()))
        centre.insert(cell);
    return centre;
}

/// No task leads this far from its walls, so the rest of the run need not be waited for.
bool isLost(const Maze& field, const RobotState& state)
{
    constexpr int furthest = 2000;
    constexpr std::size_t mostPainted = 20'000;
    const Cell at = state.pose.cell();
    return stepsApart(at, field.cells().nearestTo(at)) > furthest || state.paintedBeyond.size() > mostPainted;
}

Message crashInto(Direction way)
{
    const std::array messages{Message::tr("the robot crashed: there is a wall above it"),
                              Message::tr("the robot crashed: there is a wall on its right"),
                              Message::tr("the robot crashed: there is a wall below it"),
                              Message::tr("the robot crashed: there is a wall on its left")};
    return messages[static_cast<std::size_t>(way)];
}

} // namespace

RobotRun failedRun(const Maze& field, RunOptions options, const Diagnostic& why, Model model)
{
    options.stopsAtGoal = false;
    Robot robot(field, std::move(options), model);
    robot.setLine(why.place.line);
    robot.stop(RobotRun::End::Error, why.message, RobotRun::Blame::Text);
    return robot.finish();
}

Maze fieldUnder(Maze field, const RobotState& state)
{
    for (const auto& [cell, changed] : state.floors) {
        if (!field.size().contains(cell))
            continue;
        Floor floor = field.marks().floors.at(cell);
        floor.beepers = changed.beepers;
        floor.colour = changed.colour;
        field.marks().floors.set(cell, floor);
    }
    return field;
}

Maze fieldAfter(Maze field, const RobotState& state, Model model)
{
    field = fieldUnder(std::move(field), state);
    Marks& marks = field.marks();
    for (const Cell cell : field.cells()) {
        if (state.painted.test(cell)) {
            Floor floor = marks.floors.at(cell);
            floor.painted = true;
            marks.floors.set(cell, floor);
        }
    }

    marks.start = field.cells().nearestTo(state.pose.cell());
    marks.bag = state.bag;
    if (model != Model::Painter)
        marks.heading = state.pose.heading();
    return field;
}

Robot::Robot(const Maze& field, RunOptions options, Model model)
    : m_field(field),
      m_options(std::move(options)),
      m_goals(goalCellsOf(field, model)),
      m_run{.model = model,
            .state = {.pose = startPoseOf(field, model),
                      .painted = BitPlane(field.size()),
                      .bag = field.marks().bag}}
{
    if (m_options.keepsTrace)
        m_trace = std::make_shared<Trace>(m_run.state);
    place(state().pose);
    if (m_options.stopsAtGoal && isGoal(cell()))
        stop(RobotRun::End::Goal);
}

bool Robot::isPainted(Cell cell) const
{
    if (!m_field.size().contains(cell))
        return state().paintedBeyond.contains(cell);
    return state().painted.test(cell) || m_field.marks().floors.isPainted(cell);
}

Floor Robot::floorAt(Cell cell) const
{
    Floor floor = m_field.size().contains(cell) ? m_field.marks().floors.at(cell) : Floor();
    if (const auto changed = state().floors.find(cell); changed != state().floors.end()) {
        floor.beepers = changed->second.beepers;
        floor.colour = changed->second.colour;
    }
    return floor;
}

void Robot::move(Direction way)
{
    if (!isBlocked(way)) {
        moveTo(Pose::at(neighbour(cell(), way), way).halves, 1);
        if (!m_field.size().contains(cell()) && isLost(m_field, state()))
            stop(
                RobotRun::End::Limit,
                Message::tr(
                    "the robot walks off for ever; the field is endless, so look for a loop that waits for a border"));
    } else if (m_isRunning) {
        m_run.crashSide = way;
        stop(RobotRun::End::Crashed, crashInto(way));
    }
}

void Robot::moveTo(Cell halves, int cells)
{
    apply({Type::Move, halves, cells});
    if (m_options.stopsAtGoal && halves.x % 2 == 1 && halves.y % 2 == 1 && isGoal(cell()))
        stop(RobotRun::End::Goal);
}

void Robot::turnBy(int eighths)
{
    apply({Type::Turn, {}, (state().pose.eighths + eighths + 8) % 8});
}

void Robot::place(Pose pose)
{
    apply({Type::Place, pose.halves, pose.eighths});
}

void Robot::paint()
{
    apply({m_field.size().contains(cell()) ? Type::Paint : Type::PaintBeyond, cell()});
}

void Robot::setColour(Colour colour)
{
    apply({Type::Floor, cell(), floorAt(cell()).beepers, static_cast<int>(colour)});
}

void Robot::shiftBeeper(int count)
{
    const Floor floor = floorAt(cell());
    if (count > 0 && state().bag == 0)
        stop(RobotRun::End::Error,
             Message::tr("the robot cannot put down a beeper, because its bag is empty"));
    else if (floor.beepers + count < 0)
        stop(RobotRun::End::Error,
             Message::tr("the robot cannot pick up a beeper, because there is none here"));
    apply({Type::Floor, cell(), std::min(floor.beepers + count, Marks::mostBeepers),
           static_cast<int>(floor.colour)});
    if (state().bag != Marks::endlessBag)
        apply({Type::Bag, {}, std::min(state().bag - count, Marks::mostBeepers)});
}

void Robot::print(std::string_view text)
{
    if (m_run.output.size() + text.size() > RunOptions::mostOutput)
        stop(RobotRun::End::Limit, Message::tr("the program has printed more than the limit, 1 MiB"));
    if (m_isRunning)
        m_run.output += text;
    apply({Type::Output, {}, static_cast<int>(m_run.output.size())});
}

void Robot::noteVariable(std::string_view name, std::string_view value, bool isGlobal)
{
    if (!m_trace || !m_isRunning)
        return;
    const TextSpan kept = m_trace->keepOnce(name);
    const TextSpan shown = m_trace->keep(value);
    m_trace->add(
        {Type::Variable, {kept.offset, kept.length}, shown.offset, (shown.length + 1) * (isGlobal ? -1 : 1)});
}

void Robot::noteCall(bool enters)
{
    if (m_trace && m_isRunning)
        m_trace->add({enters ? Type::Call : Type::Return});
}

void Robot::apply(const RobotEvent& event)
{
    if (!m_isRunning)
        return;
    event.applyTo(m_run.state);
    if (m_trace)
        m_trace->add(event);
}

bool Robot::checkStep()
{
    constexpr std::int64_t stepsBetweenReports = 4096;
    if (m_steps > m_options.mostSteps)
        stop(RobotRun::End::Limit,
             Message::tr("the program has not ended after %1 steps; look for a loop that never ends")
                 .arg(m_options.mostSteps));
    else if (m_trace && m_trace->isFull())
        stop(RobotRun::End::Limit,
             Message::tr("the run is too long to be shown; look for a loop that never ends"));
    if (m_steps >= m_nextReport) {
        m_nextReport = m_steps + stepsBetweenReports;
        if (m_options.progress && !m_options.progress(0))
            stop(RobotRun::End::Limit, Message::tr("the run was stopped"));
    }
    m_nextCheck = m_trace ? 0 : std::min(m_nextReport, m_options.mostSteps + 1);
    if (m_trace && m_isRunning) {
        m_trace->add({Type::Line, {}, state().line});
        m_trace->endStep();
    }
    return m_isRunning;
}

void Robot::stop(RobotRun::End end, Message message, RobotRun::Blame blame)
{
    if (!std::exchange(m_isRunning, false))
        return;
    m_run.end = end;
    m_run.blame = blame;
    m_run.line = m_run.hasSucceeded() ? 0 : state().line;
    m_run.message = std::move(message);
}

RobotRun Robot::finish()
{
    stop(RobotRun::End::Finished);
    if (m_trace) {
        m_trace->add({Type::Line, {}, m_run.line});
        m_trace->endStep();
    }
    m_run.trace = std::move(m_trace);
    return std::move(m_run);
}

} // namespace gridwright
