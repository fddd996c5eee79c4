#pragma once

#include "core/robot/run.h"

#include <map>

namespace gridwright {

/// What a program has to leave behind on one field.
struct Target {
    /// These are the cells that are painted at the end, whether by the robot or from the start.
    std::set<Cell> painted{};
    /// The robot must stand on one of these, if there are any.
    std::set<Cell> ends{};
    /// Karel must end facing this way, if one is given.
    std::optional<Direction> heading{};
    /// What the teacher's solution has given with `printn` or `mov`.
    std::map<std::string, std::string> results{};
    /// What it has printed, if it paints nothing and gives nothing else.
    std::string output{};
    /// Nothing is to be painted or laid, so all rests on where the robot ends.
    bool isWalk = false;
    /// Karel's beepers and colours, if a solution has set them.
    std::optional<std::map<Cell, Floor>> floors{};
    /// Whether a course's own test judges the run, and all else here is unused.
    bool isByTest = false;
};

std::set<Cell> paintedCells(const Maze& field, const RobotState& state);
/// The dotted cells are to be painted, and the robot is to end on a goal or on KuMir's letter Б.
Target targetOfMarks(const Maze& field);
Target targetOfSolution(const Maze& field, const RobotRun& solution, bool needsSameEnd);

/// How one run compares with its target.
struct FieldResult {
    RobotRun run;
    std::vector<Cell> missed{};
    std::vector<Cell> extra{};
    bool endsRight = true;
    /// It has done at least one of the cells that were to be done.
    bool paintsOfTarget = false;
    bool facesRight = true;
    bool passesTest = true;
    bool isWalk = false;
    /// How its result differs from the teacher's, if it does.
    std::optional<Message> wrongResult{};
    /// It may have printed the right result in its own way, and only the teacher can tell.
    bool isInDoubt = false;

    /// The exam's mark if this were the only field: 2 if it is right, 1 for a few wrong cells, and else 0.
    int points() const;
    /// Says in a sentence what is wrong.
    Message reason() const;
};

FieldResult judge(RobotRun run, const Maze& field, const Target& target);

} // namespace gridwright
