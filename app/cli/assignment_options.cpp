#include "app/cli/assignment_options.h"

#include "app/cli/console.h"
#include "app/cli/options.h"
#include "core/files/files.h"
#include "core/programs/robot_programs.h"

namespace gridwright {

namespace {

/// The two commands do not have all the same options.
bool isGiven(const QCommandLineParser& parser, const QString& name)
{
    return parser.optionNames().contains(name);
}

std::expected<AssignmentSource, int> withRobotOptions(const QCommandLineParser& parser,
                                                      AssignmentSource source)
{
    if (source.boards.empty())
        return std::unexpected(
            refuse(Cli::tr("a task for the robot needs its fields; give them with --boards")));
    const auto number = numberOption(parser, "board", 1, 1, source.boards.size());
    if (!number)
        return std::unexpected(number.error());

    // A document's own task applies to its own fields alone.
    const Entries own = taskFieldsAround(source.boards, *number - 1);
    const bool hasOwnTask = !own.front().robot->solution.text.empty() || !own.front().robot->tests.empty();
    if (parser.isSet("board") || (hasOwnTask && isGiven(parser, "reference")))
        source.boards = std::vector(own.begin(), own.end());

    if (isGiven(parser, "reference")) {
        const Result<Program> reference = loadRobotProgram(parser.value("reference"));
        if (!reference)
            return std::unexpected(refuse(parser.value("reference"), reference.error()));
        source.reference = *reference;
    }
    for (const Entries fields : source.robotTasks()) {
        RobotTask task = *fields.front().robot;
        if (source.reference)
            task.solution = storedFormOf(*source.reference);
        task.stretches = task.stretches || isGiven(parser, "stretch");
        task.needsSameEnd = task.needsSameEnd || isGiven(parser, "same-end");
        source.boards[static_cast<std::size_t>(fields.data() - source.boards.data())].robot =
            StoredTask(task);
    }
    // The marks file has to keep these as the fields of one task.
    for (std::size_t index = 1; source.reference && index < source.boards.size(); ++index)
        source.boards[index].robot = StoredTask({.continuesPrevious = true});
    return source;
}

} // namespace

std::expected<AssignmentSource, int> assignmentSourceOf(const QCommandLineParser& parser,
                                                        AssignmentSource saved)
{
    const bool isForRobot = parser.positionalArguments().constFirst() == robotKindName;
    const auto kind = isForRobot ? Kind::Maze : kindOperand(parser);
    if (!kind)
        return std::unexpected(kind.error());
    AssignmentSource source{isForRobot ? robotKindName : toQString(kindName(*kind))};
    if (saved.kindName == source.kindName)
        source = std::move(saved);

    if (parser.isSet("boards")) {
        const Result<LoadedFile> file = loadFile(parser.value("boards"), {.kind = *kind});
        if (!file)
            return std::unexpected(refuse(parser.value("boards"), file.error()));
        source.boards = file->reading.entries;
    }
    if (isForRobot)
        return withRobotOptions(parser, std::move(source));
    for (const char* name : {"reference", "stretch", "same-end", "max-steps", "board", "variants"}) {
        if (isGiven(parser, name))
            return std::unexpected(refuse(Cli::tr("--%1 is only for the robot").arg(name)));
    }
    return source;
}

} // namespace gridwright
