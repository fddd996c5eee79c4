#include "app/cli/assignment_options.h"
#include "app/cli/command.h"
#include "app/cli/options.h"
#include "core/homework/exercise/judges.h"
#include "core/homework/folder_writing.h"
#include "core/robot/exam/turning.h"
#include "ui/homework/handout.h"

#include <QCommandLineParser>

namespace gridwright {
namespace {

int runAssignment(const QCommandLineParser& parser)
{
    const QString folder = parser.value("output");
    if (folder.isEmpty())
        return refuse(Cli::tr("expected -o with the folder to write into"));
    const auto source = assignmentSourceOf(parser);
    if (!source)
        return source.error();
    if (const auto judge = choiceOption(parser, "judge", judgeNames()); !judge)
        return judge.error();
    const auto sandbox = sandboxOption(parser, source->needsSandbox());
    if (!sandbox)
        return sandbox.error();

    const auto variants = numberOption(parser, "variants", 1, 1, Variant::count);
    if (!variants)
        return variants.error();

    const Result<ProgramFiles> files = handoutOf(
        *source, {parser.value("judge").toLower(), parser.value("wording"), static_cast<int>(*variants)},
        *sandbox);
    if (!files)
        return refuse(parser.isSet("boards") ? parser.value("boards") : "gridwright", files.error());
    const Status written = writeFolderKeepingOthers(folder, *files);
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
                {"variants", Cli::tr("Robot: write this many turned and mirrored variants, up to 8."), "N"},
                {"judge", Cli::tr("Write a package for one of: %1.").arg(judgeNames().join(", ")), "NAME"},
                {"wording", Cli::tr("Your own words for the statement."), "TEXT"},
                {"no-sandbox",
                 Cli::tr("Run without a sandbox: the programs can then read and change your files.")},
            },
        .run = runAssignment};
}

} // namespace gridwright
