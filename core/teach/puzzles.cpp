#include "core/teach/puzzles.h"

#include "core/maze/analysis.h"
#include "core/maze/generators/recipe.h"
#include "core/rook/generator.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/techniques/techniques.h"
#include "core/teach/tasks.h"

namespace gridwright {

Result<std::optional<Difficulty>> gradeOfPuzzle(const Board& board)
{
    if (const auto* maze = std::get_if<Maze>(&board)) {
        const MazeAnalysis facts = analyze(*maze).value();
        if (!facts.routeSteps)
            return failure(Message::tr("this maze has no route from the start to a goal"));
        return facts.figures.difficulty();
    }
    if (kindOf(board) == Kind::Rook)
        return std::nullopt;
    const Result<WorksheetItem> item = worksheetItemOf(Task::Solve, board, false);
    if (!item)
        return failure(item);
    return grade(std::get<Sudoku>(item->board));
}

Status checkPuzzles(Entries entries, const Progress& progress)
{
    constexpr int mostNamed = 20;
    std::optional<Message> first;
    std::string others;
    for (std::size_t index = 0, named = 0; index < entries.size() && named < mostNamed; ++index) {
        if (!partOf(progress, index, entries.size())(0))
            return cancelled();
        const auto graded = gradeOfPuzzle(entries[index].board);
        if (graded)
            continue;
        if (named++ == 0)
            first = Message::tr("board %1: %2").arg(index + 1).arg(graded.error().message);
        else
            others += (others.empty() ? "" : ", ") + std::to_string(index + 1);
    }
    if (!first)
        return {};
    return failure(others.empty()
                       ? *first
                       : Message::tr("%1; these boards need mending too: %2").arg(*first).arg(others));
}

Result<Board> madeAgain(const Board& board, Random& random, const Progress& progress)
{
    const std::optional<Difficulty> difficulty = gradeOfPuzzle(board).value_or(std::nullopt);
    if (const auto* maze = std::get_if<Maze>(&board)) {
        MazeRecipe recipe = recipeLike(*maze);
        recipe.difficulty = difficulty;
        recipe.takesNearestGrade = true;
        Result<Maze> made = makeMaze(*maze, recipe, random, progress);
        return made ? Result<Board>(std::move(*made)) : failure(made);
    }
    if (kindOf(board) == Kind::Rook)
        return generateRookBoard(std::nullopt, random);
    Result<Sudoku> made =
        generatePuzzle(sizeOf(board).width, difficulty.value_or(Difficulty::Easy), random, progress);
    if (!made)
        return failure(made);
    lockDigits(*made, true);
    return *made;
}

} // namespace gridwright
