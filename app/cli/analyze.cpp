#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/analysis.h"
#include "ui/support/messages.h"

namespace gridwright {
namespace {

QString lineForPeople(const Board& board, const Analysis& analysis)
{
    const Summary summary = summarize(analysis);
    const QString details = toQString(summary.details);
    return toQString(describe(board)) + ": " + toQString(summary.verdict)
           + (details.isEmpty() ? "" : "; " + details);
}

QString rulesForPeople(const Board& board)
{
    const auto* maze = std::get_if<Maze>(&board);
    QString lines;
    for (const Breach& breach : maze ? contestBreaches(*maze) : std::vector<Breach>())
        lines += "\n  " + Cli::tr("broken: %1").arg(toQString(describe(breach.rule)));
    return maze && lines.isEmpty() ? "\n  " + Cli::tr("all contest rules are kept") : lines;
}

int runAnalyze(const QCommandLineParser& parser)
{
    const auto input = readInput(parser);
    if (!input)
        return input.error();

    const bool isJson = parser.isSet("json");
    Output out(writeResult);
    {
        const Progress progress = terminalProgress(Cli::tr("Analysing"));
        for (std::size_t i = 0; i < input->entries.size() && out.isOpen(); ++i) {
            const Board& board = input->entries[i].board;
            const Analysis analysis = analyzeBoard(board, partOf(progress, i, input->entries.size())).value();
            if (isJson)
                writeJson(board, analysis, parser.isSet("contest"), out);
            else
                out << (lineForPeople(board, analysis)
                        + (parser.isSet("contest") ? rulesForPeople(board) : QString()))
                           .toStdString();
            out << '\n';
        }
    }
    out.flush();
    return finishResults();
}

} // namespace

Command analyzeCommand()
{
    return {
        .name = "analyze",
        .summary = Cli::tr("Print facts beyond the answer: route and loops, best squares, solutions."),
        .example = "gridwright analyze maze.txt --json",
        .options = withInputOptions(
            {{"json", Cli::tr("Print one JSON object a board.")},
             {"contest", Cli::tr("Check mazes against the rules of a micromouse contest.")}}),
        .run = runAnalyze,
    };
}

} // namespace gridwright
