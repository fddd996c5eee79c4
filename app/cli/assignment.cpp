#include "ui/homework/assignment.h"

#include "app/cli/command.h"
#include "app/cli/options.h"
#include "core/files/files.h"
#include "core/homework/judges.h"
#include "core/programs/robot_programs.h"

#include <QCommandLineParser>

namespace gridwright {
namespace {

std::expected<ProgramFiles, int> homeworkOf(const QCommandLineParser& parser)
{
    const bool isForRobot = parser.positionalArguments().constFirst() == "robot";
    const auto kind = isForRobot ? Kind::Maze : kindOperand(parser);
    if (!kind)
        return std::unexpected(kind.error());
    const auto judge = choiceOption(parser, "judge", judgeNames());
    if (!judge)
        return std::unexpected(judge.error());
    if (isForRobot && (parser.isSet("judge") || !parser.isSet("boards")))
        return std::unexpected(
            refuse(Cli::tr("a homework for the robot needs its fields in --boards, and is for no judge")));
    const QString path = parser.value("boards");
    const Result<LoadedFile> file = parser.isSet("boards") ? loadFile(path, {.kind = *kind}) : LoadedFile{};
    if (!file)
        return std::unexpected(refuse(path, file.error()));
    const Entries boards = file->reading.entries;
    const auto number = numberOption(parser, "board", 1, 1, std::max<std::size_t>(boards.size(), 1));
    if (!number)
        return std::unexpected(number.error());

    const QString wording = parser.value("wording");
    Result<ProgramFiles> files;
    if (isForRobot)
        files = robotHomework(taskFieldsAround(boards, *number - 1), wording, !parser.isSet("no-sandbox"));
    else if (parser.isSet("judge"))
        files = judgePackage(judgeNames().at(static_cast<qsizetype>(*judge)), defaultExercise(*kind), boards,
                             wording);
    else
        files = exerciseHomework(defaultExercise(*kind), boards, wording);
    if (!files)
        return std::unexpected(refuse(path, files.error()));
    return *files;
}

int runAssignment(const QCommandLineParser& parser)
{
    const QString folder = parser.value("output");
    if (folder.isEmpty())
        return refuse(Cli::tr("expected -o with the folder to write into"));
    const auto files = homeworkOf(parser);
    if (!files)
        return files.error();
    const Status written = writeHomework(folder, *files);
    return written ? 0 : refuse(folder, written.error());
}

} // namespace

Command assignmentCommand()
{
    return {
        .name = "assignment",
        .summary = Cli::tr("Write a homework for pupils, or a package for an online judge."),
        .example = "gridwright assignment rook -o homework",
        .operands = {{"KIND", Cli::tr("maze, rook, sudoku or robot.")}},
        .draws = true,
        .options =
            {
                {{"o", "output"}, Cli::tr("The folder to write into."), "DIR"},
                {"boards", Cli::tr("Your own examples and tests, or the robot's fields."), "FILE"},
                {"board", Cli::tr("Robot: use only the task of this board, counted from 1."), "N"},
                {"judge", Cli::tr("Write a package for one of: %1.").arg(judgeNames().join(", ")), "NAME"},
                {"wording", Cli::tr("Your own words for the statement."), "TEXT"},
                {"no-sandbox",
                 Cli::tr("Run without a sandbox: the programs can then read and change your files.")},
            },
        .run = runAssignment};
}

} // namespace gridwright
