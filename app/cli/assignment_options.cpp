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
    RobotTask task = *own.front().robot;
    if (parser.isSet("board") || !task.solution.text.empty() || !task.tests.empty())
        source.boards = std::vector(own.begin(), own.end());

    if (isGiven(parser, "reference")) {
        const Result<Program> reference = loadRobotProgram(parser.value("reference"));
        if (!reference)
            return std::unexpected(refuse(parser.value("reference"), reference.error()));
        source.reference = *reference;
        task.solution = storedFormOf(*reference);
    }
    task.stretches = task.stretches || isGiven(parser, "stretch");
    task.needsSameEnd = task.needsSameEnd || isGiven(parser, "same-end");
    source.boards.front().robot = StoredTask(task);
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
    for (const char* name : {"reference", "stretch", "same-end", "max-steps", "board"}) {
        if (isGiven(parser, name))
            return std::unexpected(refuse(Cli::tr("--%1 is only for the robot").arg(name)));
    }
    return source;
}

} // namespace gridwright
