#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/results_json.h"
#include "core/analysis.h"
#include "core/support/messages.h"

#include <QtConcurrentMap>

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

struct AnalysisReport {
    std::string text;
    std::optional<Message> warning;
};

AnalysisReport reportOn(const Board& board, bool isJson, bool isContest, bool withTechniques,
                        const Progress& progress)
{
    const Analysis analysis = analyzeBoard(board, progress).value();
    const auto* sudoku = std::get_if<SudokuAnalysis>(&analysis.facts);
    const std::optional<Message> warning = sudoku ? sudoku->whyUndecided : std::nullopt;
    if (isJson)
        return {
            collect([&](Output& out) { writeAnalysisJson(board, analysis, isContest, withTechniques, out); }),
            warning};
    QString text = lineForPeople(board, analysis) + (isContest ? rulesForPeople(board) : QString());
    if (withTechniques && sudoku && sudoku->difficulty)
        text += "\n  "
                + Cli::tr("techniques: %1")
                      .arg(techniquesFor(std::get<Sudoku>(board)).value_or(QStringList()).join(", "));
    return {text.toStdString(), warning};
}

/// The boards from `first` on that are analysed side by side. A large maze goes alone, because it needs much
/// memory.
Entries batchFrom(Entries entries, std::size_t first)
{
    constexpr std::size_t mostCells = 1 << 18;
    std::size_t end = first + 1;
    std::size_t cells = sizeOf(entries[first].board).area();
    for (; end < entries.size(); ++end) {
        cells += sizeOf(entries[end].board).area();
        if (cells > mostCells)
            break;
    }
    return entries.subspan(first, end - first);
}

int runAnalyze(const QCommandLineParser& parser)
{
    const auto input = readInput(parser);
    if (!input)
        return input.error();

    const bool isJson = parser.isSet("json");
    const bool isContest = parser.isSet("contest");
    for (const Entry& entry : input->entries) {
        if (isContest && !hasSquares(entry.board))
            return refuse(input->name, checkSquares(entry.board).error());
    }
    const bool withTechniques = parser.isSet("techniques");
    Output out(writeResult);
    {
        const Progress progress = terminalProgress(Cli::tr("Analysing"));
        for (std::size_t done = 0; done < input->entries.size() && out.isOpen();) {
            const Entries batch = batchFrom(input->entries, done);
            const Progress part = partOf(progress, done, input->entries.size());
            const auto report = [&](const Entry& entry) {
                return reportOn(entry.board, isJson, isContest, withTechniques,
                                &entry == &batch.front() ? part : Progress());
            };
            for (const AnalysisReport& each :
                 QtConcurrent::blockingMapped<QList<AnalysisReport>>(batch.begin(), batch.end(), report)) {
                out << each.text << '\n';
                if (each.warning)
                    warn(input->name, {*each.warning, {input->lines[done], 1}});
                ++done;
            }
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
             {"contest", Cli::tr("Check mazes against the rules of a micromouse contest.")},
             {"techniques", Cli::tr("Name the techniques that hints use to finish a sudoku.")}}),
        .run = runAnalyze,
    };
}

} // namespace gridwright
