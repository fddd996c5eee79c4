#include "core/analysis.h"

#include "core/text/characters.h"

#include <utility>

namespace gridwright {
namespace {

Message both(Message first, Message second)
{
    return Message::tr("%1, %2").arg(std::move(first)).arg(std::move(second));
}

Summary summaryOf(const MazeAnalysis& maze)
{
    const Message loops =
        maze.loops() == 0 ? Message::tr("no loops") : Message::tr("%Ln loop(s)", nullptr, maze.loops());
    const Message reach = maze.unreachableCells() == 0
                              ? Message::tr("all cells reachable")
                              : Message::tr("%Ln unreachable cell(s)", nullptr, maze.unreachableCells());
    const Message route = maze.routeSteps ? Message::tr("route of %Ln step(s)", nullptr, *maze.routeSteps)
                                          : Message::tr("no route to a goal");
    Message details = both(maze.routeSteps ? both(route, describe(maze.figures.difficulty())) : route,
                           Message::tr("%Ln dead end(s)", nullptr, maze.deadEnds));
    if (maze.flood.regions() > 1)
        details = both(details, Message::tr("%Ln region(s)", nullptr, maze.flood.regions()));
    return {maze.isPerfect() ? Message::tr("perfect maze") : both(loops, reach), details};
}

Summary summaryOf(const RookAnalysis& board)
{
    if (board.bestCount == 0)
        return {Message::tr("no square attacks a pawn")};
    const std::string names = commaList(board.bestSquares(), squareName);
    return {Message::tr("%n pawn(s) at best", nullptr, board.bestCount), Message::tr("from %1").arg(names)};
}

Summary summaryOf(const SudokuAnalysis& sudoku)
{
    if (sudoku.whyUndecided)
        return {Message::tr("not decided"), *sudoku.whyUndecided};
    if (sudoku.solutions.empty()) {
        return {Message::tr("no solution"),
                sudoku.hasConflicts ? Message::tr("because of the conflict")
                                    : Message::tr("a grid without conflicts need not be solvable"),
                !sudoku.hasConflicts};
    }
    if (sudoku.emptyCells == 0)
        return {Message::tr("solved")};
    if (sudoku.difficulty) {
        return {
            Message::tr("exactly one solution"),
            both(Message::tr("%n empty cell(s)", nullptr, sudoku.emptyCells), describe(*sudoku.difficulty))};
    }
    return {Message::tr("several solutions"), Message::tr("two of them differ in %n cell(s)", nullptr,
                                                          static_cast<int>(sudoku.differences().size()))};
}

} // namespace

Result<Analysis> analyzeBoard(const Board& board, const Progress& progress)
{
    return std::visit(
        [&](const auto& value) -> Result<Analysis> {
            auto facts = analyze(value, progress);
            if (!facts)
                return failure(facts);
            return Analysis{std::move(*facts)};
        },
        board);
}

Summary summarize(const Analysis& analysis)
{
    return std::visit([](const auto& facts) { return summaryOf(facts); }, analysis.facts);
}

} // namespace gridwright
