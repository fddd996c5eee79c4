#pragma once

#include "core/robot/run_log.h"

namespace gridwright {

/// The one robot that every language drives. Once the run has ended, its actions do nothing.
class Robot {
public:
    static RobotState stateAtStart(const Maze& field, RobotRun::Model model);

    Robot(const Maze& field, RunLog& log, bool stopsAtGoal);

    const Maze& field() const { return m_field; }
    const RobotState& state() const { return m_log.state(); }
    Cell cell() const { return state().pose.cell(); }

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

private:
    const Maze& m_field;
    RunLog& m_log;
    std::set<Cell> m_goals;
    bool m_stopsAtGoal;
};

} // namespace gridwright
