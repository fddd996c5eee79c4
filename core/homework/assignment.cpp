#include "core/homework/assignment.h"

#include "core/homework/exercise/exercise_assignment.h"
#include "core/homework/robot/robot_assignment.h"
#include "core/programs/robot_programs.h"

namespace gridwright {

std::vector<Entries> AssignmentSource::robotTasks() const
{
    if (kindName != robotKindName || boards.empty())
        return {};
    const RobotTask& first = *boards.front().robot;
    if (reference
        || (first.solution.text.empty() && first.tests.empty() && first.checks.empty()
            && first.program.text.empty()))
        return {boards};

    std::vector<Entries> tasks;
    for (std::size_t index = 0; index < boards.size(); index += taskFieldsAround(boards, index).size()) {
        if (!boards[index].robot.isEmpty())
            tasks.push_back(taskFieldsAround(boards, index));
    }
    return tasks;
}

bool AssignmentSource::needsSandbox() const
{
    return std::ranges::any_of(robotTasks(), [this](Entries fields) {
        return needsProcess(reference.value_or(programOf(fields.front().robot->solution)));
    });
}

Result<Homework> makeHomework(const AssignmentSource& source, Sandbox sandbox, const Progress& progress)
{
    for (const Entry& entry : source.boards) {
        if (const Status squares = checkSquares(entry.board); !squares)
            return failure(squares);
        if (!suitsExercise(entry.board))
            return failure(Message::tr("the exercise is for sudokus of 9×9, and the board is a %1")
                               .arg(describe(entry.board)));
    }
    if (const std::optional<Kind> kind = kindNamed(source.kindName.toStdString())) {
        const auto exercise = ExerciseAssignment::make(defaultExercise(*kind), source.boards);
        if (!exercise)
            return failure(exercise);
        return Homework{*exercise};
    }

    const std::vector<Entries> tasks = source.robotTasks();
    if (tasks.empty())
        return failure(Message::tr("these are programs for the robot; open their task first"));
    Homework homework;
    for (const Entries fields : tasks) {
        const int number = tasks.size() > 1 ? static_cast<int>(homework.size()) + 1 : 0;
        const auto task = RobotAssignment::make(fields, source.reference, sandbox, progress, number);
        if (!task && number > 0)
            return failure(Message::tr("task %1: %2").arg(number).arg(task.error().message),
                           task.error().topic);
        if (!task)
            return failure(task);
        homework << *task;
    }
    return homework;
}

} // namespace gridwright
