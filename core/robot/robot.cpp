#include "core/robot/robot.h"

#include "core/maze/ends.h"
#include "core/maze/goal_room.h"

#include <algorithm>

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

RobotState Robot::stateAtStart(const Maze& field, Model model)
{
    return {.pose = startPoseOf(field, model), .painted = BitPlane(field.size()), .bag = field.marks().bag};
}

Robot::Robot(const Maze& field, RunLog& log, bool stopsAtGoal)
    : m_field(field), m_log(log), m_goals(goalCellsOf(field, log.run().model)), m_stopsAtGoal(stopsAtGoal)
{
    place(state().pose);
    if (m_stopsAtGoal && isGoal(cell()))
        m_log.stop(RobotRun::End::Goal);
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
            m_log.stop(
                RobotRun::End::Limit,
                Message::tr(
                    "the robot walks off for ever; the field is endless, so look for a loop that waits for a border"));
    } else if (m_log.isRunning()) {
        m_log.run().crashSide = way;
        m_log.stop(RobotRun::End::Crashed, crashInto(way));
    }
}

void Robot::moveTo(Cell halves, int cells)
{
    m_log.apply({Type::Move, halves, cells});
    if (m_stopsAtGoal && halves.x % 2 == 1 && halves.y % 2 == 1 && isGoal(cell()))
        m_log.stop(RobotRun::End::Goal);
}

void Robot::turnBy(int eighths)
{
    m_log.apply({Type::Turn, {}, (state().pose.eighths + eighths + 8) % 8});
}

void Robot::place(Pose pose)
{
    m_log.apply({Type::Place, pose.halves, pose.eighths});
}

void Robot::paint()
{
    m_log.apply({m_field.size().contains(cell()) ? Type::Paint : Type::PaintBeyond, cell()});
}

void Robot::setColour(Colour colour)
{
    m_log.apply({Type::Floor, cell(), floorAt(cell()).beepers, static_cast<int>(colour)});
}

void Robot::shiftBeeper(int count)
{
    const Floor floor = floorAt(cell());
    if (count > 0 && state().bag == 0)
        m_log.stop(RobotRun::End::Error,
                   Message::tr("the robot cannot put down a beeper, because its bag is empty"));
    else if (floor.beepers + count < 0)
        m_log.stop(RobotRun::End::Error,
                   Message::tr("the robot cannot pick up a beeper, because there is none here"));
    m_log.apply({Type::Floor, cell(), std::min(floor.beepers + count, Marks::mostBeepers),
                 static_cast<int>(floor.colour)});
    if (state().bag != Marks::endlessBag)
        m_log.apply({Type::Bag, {}, std::min(state().bag - count, Marks::mostBeepers)});
}

} // namespace gridwright
