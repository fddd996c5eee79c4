#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "core/support/messages.h"

namespace gridwright {
namespace {

int runConvert(const QCommandLineParser& parser)
{
    const auto input = readInput(parser);
    if (!input)
        return input.error();
    auto target = targetOf(parser, input->entries);
    if (!target)
        return target.error();

    const bool isOwnInput = isSameFile(target->path, input->origin.path);
    if (isOwnInput && target->format == input->origin.format)
        target = input->origin;
    else if (target->format == input->origin.format && input->origin.layout.original.text)
        target->layout = input->origin.layout;
    const Result<Encoded> encoded =
        encodeBoards(input->entries, *target, terminalProgress(Cli::tr("Writing")));
    if (!encoded)
        return refuse(input->name, encoded.error());

    if (isOwnInput && !parser.isSet("force")) {
        std::vector<Message> dropped = lossesOverwriting(input->origin, *target, *encoded);
        if (input->isPartOfFile)
            dropped.push_back(toMessage(Cli::tr("the other boards")));
        if (!dropped.empty()) {
            const QString why =
                Cli::tr("writing over the input would drop %1; name another file, or add --force");
            return refuse(input->name, {toMessage(why.arg(toPhrase(dropped)))});
        }
    }
    return writeOutput(*encoded, *target, input->name);
}

} // namespace

Command convertCommand()
{
    return {
        .name = "convert",
        .summary = Cli::tr("Rewrite the boards in another format."),
        .example = "gridwright convert maze.txt --to python",
        .options = withInputOptions(targetOptions() << QCommandLineOption(
                                        "force", Cli::tr("Write over FILE even if that drops some of it."))),
        .run = runConvert,
    };
}

} // namespace gridwright
