#include "app/cli/command.h"
#include "app/cli/input.h"
#include "app/cli/results_json.h"
#include "core/maze/comparison.h"
#include "core/support/messages.h"
#include "core/text/output.h"

#include <QCommandLineParser>

#include <utility>

namespace gridwright {
namespace {

std::expected<Maze, int> mazeOperand(const QCommandLineParser& parser, qsizetype operand)
{
    auto input = readInput(parser, operand);
    if (!input)
        return std::unexpected(input.error());
    if (input->entries.size() > 1)
        return std::unexpected(refuse(
            input->name,
            {toMessage(Cli::tr("one maze is compared, and the file has %1 boards; pick one with --board")
                           .arg(input->entries.size()))}));
    Board& board = input->entries.front().board;
    if (kindOf(board) != Kind::Maze)
        return std::unexpected(refuse(
            input->name, {Message::tr("only mazes are compared, and this is a %1").arg(describe(board))}));
    return std::get<Maze>(std::move(board));
}

void writeOpened(const Maze& before, const Maze& after, Output& out)
{
    std::string_view separator = " ";
    for (int y = 0; y < before.size().height && out.isOpen(); ++y) {
        for (const Edge edge : openedEdgesOfRow(before, after, y))
            out << std::exchange(separator, "; ") << edgeName(edge);
    }
}

int runDiff(const QCommandLineParser& parser)
{
    if (parser.positionalArguments().count("-") > 1)
        return refuse(Cli::tr("only one of the two files can be standard input"));
    const auto first = mazeOperand(parser, 0);
    const auto second = first ? mazeOperand(parser, 1) : first;
    if (!second)
        return second.error();
    if (const Status comparable = checkComparable(*first, *second); !comparable)
        return refuse(parser.positionalArguments().at(1), comparable.error());

    bool differs = false;
    bool differsInBorder = false;
    forEachDifferingWall(*first, *second, cellsOf(first->corners()), [&](Wall wall) {
        differs = true;
        differsInBorder = differsInBorder || !edgeAcross(*first, wall);
    });

    Output out(writeResult);
    if (parser.isSet("json")) {
        writeDifferenceJson(*first, *second, out);
        out << '\n';
    } else if (differs) {
        writeOpened(*first, *second, out << Cli::tr("Opened:").toStdString());
        writeOpened(*second, *first, out << '\n' << Cli::tr("Closed:").toStdString());
        out << '\n'
            << (differsInBorder ? Cli::tr("The gaps in the border differ.").toStdString() + '\n' : "");
    }
    out.flush();
    return std::max(finishResults(), differs ? 1 : 0);
}

} // namespace

Command diffCommand()
{
    return {
        .name = "diff",
        .summary = Cli::tr("List the passages that were opened and closed between two mazes."),
        .example = "gridwright diff maze.txt copy.txt --json",
        .operands = {{"A", Cli::tr("The maze before; - is standard input.")},
                     {"B", Cli::tr("The maze after.")}},
        .options = withInputOptions({{"json", Cli::tr("Print one JSON object.")}}),
        .run = runDiff,
    };
}

} // namespace gridwright
