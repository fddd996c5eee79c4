#pragma once

#include "core/maze/robot_task.h"
#include "core/robot/exam/stretch.h"
#include "core/robot/marking.h"

namespace gridwright {

/// The one unknown in which a field differs from the drawing.
struct Variation {
    Unknown::Kind kind;
    std::string letter;
    int drawn;
    int value;
    Dimension dimension;
};

struct TestField {
    Maze field;
    Target target;
    bool isDrawn = false;
    std::optional<Variation> variation{};
    /// How many moves the teacher's solution makes on it.
    int moves = 0;
};

/// How an unknown varies, once the teacher and their solution have had their say.
struct UnknownRange {
    StatedRange range;
    /// A value for which the solution does not finish or paints another pattern, if one was met.
    std::optional<int> failsAt{};
};

/// One drawing of a task, with the fields that it stands for.
struct ExamModel {
    FieldFamily family;
    std::vector<UnknownRange> ranges{};
    /// The drawn field comes first.
    std::vector<TestField> fields{};
};

/// Runs the teacher's solution. Without one, a field's marks are its target.
using Solver = std::function<RobotRun(const Maze&)>;

/// The key in `RobotTask::unknowns`. `number` counts the task's drawings from 1.
std::string statedKeyOf(const Unknown& unknown, int number);
/// The letter of the unknown with this index. Those of a task's later drawings have their number too.
std::string letterOfUnknown(std::size_t index, int number);

/// Proposes the unknowns, tries each with the solution, and makes the fields. It fails if the solution fails
/// on the drawing.
Result<ExamModel> modelOf(const Maze& drawing, int number, const RobotTask& task, const Solver& solve,
                          const Progress& progress = {});

/// The drawing as the robot meets it in a task whose border is known.
Maze fieldAsStated(Maze drawing, const RobotTask& task);

} // namespace gridwright
