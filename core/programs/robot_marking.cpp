#include "core/programs/robot_marking.h"

#include "core/programs/robot_programs.h"
#include "core/robot/language.h"
#include "core/robot/stretching.h"

#include <algorithm>

namespace gridwright {
namespace {

constexpr std::chrono::seconds mostTimeOnAField{5};
constexpr std::size_t mostFieldCells = 40'000;

Result<Target> targetOn(const Maze& field, const RobotTask& task, bool isSandboxed, const Progress& progress)
{
    if (task.solution.text.empty())
        return task.tests.empty() ? targetOfMarks(field) : Target{.isByTest = true};
    const RobotRun run =
        runRobot(task.solution, field, {.progress = progress}, {isSandboxed, mostTimeOnAField});
    if (!run.hasSucceeded())
        return failure(FieldResult{run}.reason());
    return targetOfSolution(field, run, task.needsSameEnd);
}

} // namespace

Result<RobotSuite> suiteOfTask(Entries drawn, const RobotTask& task, bool isSandboxed,
                               const Progress& progress)
{
    const auto isMarked = [](const Entry& entry) {
        const auto* maze = std::get_if<Maze>(&entry.board);
        const Target target = maze ? targetOfMarks(*maze) : Target();
        return !target.painted.empty() || !target.ends.empty();
    };
    if (!task.solution.text.empty() || !task.tests.empty() || std::ranges::any_of(drawn, isMarked))
        return robotSuiteOf(drawn, task, isSandboxed, progress);
    return failure(Message::tr(
        "the task has no target yet; write the teacher's solution, or put dots on the cells to paint"));
}

Result<RobotSuite> robotSuiteOf(Entries drawn, const RobotTask& task, bool isSandboxed,
                                const Progress& progress)
{
    RobotSuite suite{{}, task.solution.text.empty() ? task.tests : std::string()};
    for (int number = 0; const Entry& entry : drawn) {
        ++number;
        const auto* maze = std::get_if<Maze>(&entry.board);
        if (!maze || maze->size().area() > mostFieldCells)
            return failure(Message::tr("board %1: a field for marking is a maze of up to %2 cells")
                               .arg(number)
                               .arg(mostFieldCells));
        const Result<Target> target = targetOn(*maze, task, isSandboxed, progress);
        if (!target)
            return failure(Message::tr("the teacher's solution fails on field %1: %2")
                               .arg(number)
                               .arg(target.error().message));
        suite.fields.push_back({*maze, *target});
        for (StretchedField& each : task.stretches ? stretchedFields(*maze, task.allowsLengthOne ? 1 : 2)
                                                   : std::vector<StretchedField>()) {
            if (progress && !progress(0))
                return cancelled();
            const std::string key = std::to_string(number) + each.key;
            if (const Result<Target> its = targetOn(each.field, task, isSandboxed, progress);
                its && !task.struck.contains(key))
                suite.fields.push_back({std::move(each.field), *its, key});
        }
    }
    std::ranges::stable_sort(suite.fields, {},
                             [](const TestField& each) { return each.field.size().area(); });
    return suite;
}

void addCourseTest(const std::string& tests, RobotProgram& program, RunOptions& options)
{
    if (tests.empty())
        return;
    // A pupil's file may still have a test of its own, which must not count. Names with @ are the teacher's
    // alone.
    program.text = splitCourseProgram(program.text).visible;
    std::ranges::replace(program.text, '@', '_');
    program.text += tests;
    options.function = "@тестирование";
}

RobotMark markRobot(const RobotProgram& program, const RobotSuite& suite, const RunOptions& options,
                    bool isSandboxed)
{
    RobotMark marked{
        .program = program, .total = static_cast<int>(suite.fields.size()), .tests = suite.tests};
    RobotProgram tested = program;
    RunOptions testing = options;
    addCourseTest(suite.tests, tested, testing);
    for (const TestField& each : suite.fields) {
        FieldResult result = judge(runRobot(tested, each.field, testing, {isSandboxed, mostTimeOnAField}),
                                   each.field, each.target);
        const bool isEndless = result.run.end == RobotRun::End::Limit;
        marked.passed += result.mark() == 2 ? 1 : 0;
        if (result.mark() < marked.mark) {
            marked.mark = result.mark();
            marked.field = each;
            marked.result = std::move(result);
        }
        // The mark cannot get lower, and each further field could take as long.
        if (isEndless)
            break;
    }
    return marked;
}

} // namespace gridwright
