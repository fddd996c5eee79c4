#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/options.h"
#include "app/cli/output.h"
#include "app/cli/recipes.h"
#include "core/grid/limits.h"

#include <QRandomGenerator>

namespace gridwright {
namespace {

int runGenerate(const QCommandLineParser& parser)
{
    const auto makeBoard = recipeOf(parser);
    if (!makeBoard)
        return makeBoard.error();
    const auto count = numberOption(parser, "count", 1, 1, limits::boards);
    if (!count)
        return count.error();
    if (*count * makeBoard->symbols > limits::fileBytes)
        return refuse(
            Cli::tr("so many boards would pass the %1 MiB that a file may have; lower --count or --size")
                .arg(limits::fileMebibytes));
    const auto seed = numberOption(parser, "seed", QRandomGenerator::global()->bounded(1'000'000'000U), 0,
                                   std::numeric_limits<quint64>::max());
    if (!seed)
        return seed.error();

    Random random(*seed);
    std::vector<Entry> entries;
    {
        const Progress progress = terminalProgress(Cli::tr("Generating"));
        while (entries.size() < *count) {
            Result<Board> board =
                makeBoard->make(entries.size(), *count, random, partOf(progress, entries.size(), *count));
            if (!board)
                return refuse(parser.isSet("mask") ? parser.value("mask") : "gridwright", board.error());
            entries.push_back({std::move(*board)});
        }
    }
    const auto target = targetOf(parser, entries);
    if (!target)
        return target.error();
    for (Entry& entry : entries) {
        if (auto* sudoku = std::get_if<Sudoku>(&entry.board);
            sudoku && target->format->isLossless && !parser.isSet("conflict"))
            lockDigits(*sudoku, true);
    }
    const Result<Encoded> encoded = encodeBoards(entries, *target, terminalProgress(Cli::tr("Writing")));
    if (encoded && !parser.isSet("seed"))
        note(Cli::tr("--seed %1 makes these boards again").arg(*seed));
    return encoded ? writeOutput(*encoded, *target, "gridwright") : refuse("gridwright", encoded.error());
}

} // namespace

Command generateCommand()
{
    return {
        .name = "generate",
        .summary = Cli::tr("Make random boards; a seed gives the same ones everywhere."),
        .example = "gridwright generate maze --size 30x20 --seed 1 -o maze.txt",
        .operands = {{"KIND", Cli::tr("maze, rook or sudoku.")}},
        .draws = true,
        .options =
            QList<QCommandLineOption>{
                {"seed", Cli::tr("A whole number from 0; without it, one is picked and reported."), "N"},
                {"count", Cli::tr("How many boards; 1 by default."), "N"},
            }
            << recipeOptions() << targetOptions(),
        .run = runGenerate,
    };
}

} // namespace gridwright
