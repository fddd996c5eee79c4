#include "core/homework/assignment.h"

#include "core/homework/exercise/exercise_assignment.h"
#include "core/homework/robot/robot_assignment.h"
#include "core/programs/robot_programs.h"

namespace gridwright {

bool AssignmentSource::needsSandbox() const
{
    if (kindName != robotKindName || boards.empty())
        return false;
    return needsProcess(reference.value_or(programOf(boards.front().robot->solution)));
}

Result<SharedAssignment> makeAssignment(const AssignmentSource& source, Sandbox sandbox,
                                        const Progress& progress)
{
    if (const std::optional<Kind> kind = kindNamed(source.kindName.toStdString()))
        return ExerciseAssignment::make(defaultExercise(*kind), source.boards);
    return RobotAssignment::make(source.boards, source.reference, sandbox, progress);
}

} // namespace gridwright
