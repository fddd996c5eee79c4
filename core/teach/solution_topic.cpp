#include "core/sudoku/hint.h"
#include "core/teach/topics.h"

namespace gridwright {

namespace {

constexpr std::string_view solutionListing = R"(def solve(grid):
  while not grid.is_full():
    step = easiest_step(grid)
    if step.digit:
      grid.enter(step.digit)
    else:
      grid.rule_out(step.candidates)
  return grid)";

Status narrateSolution(const Board& board, Recording& recording)
{
    const auto& sudoku = std::get<Sudoku>(board);
    Sudoku grid = hasGivens(sudoku) ? givensOf(sudoku) : sudoku;
    lockDigits(grid, true);
    const Status solved = followHints(grid, [&](const Sudoku& before, const Deduction& hint) {
        recording.show(before, hint);
        recording.say(hint.placement ? 5 : 7, hint.reason, {variable("empty", before.emptyCells())});
        applyHint(grid, hint);
        return !recording.progress || recording.progress(0);
    });
    recording.show(grid);
    recording.say(8, Message::tr("The sudoku is solved."));
    return solved;
}

} // namespace

Topic sudokuSolutionTopic()
{
    return {"solution", Kind::Sudoku, Message::tr("The solution, hint by hint"), solutionListing,
            narrateSolution};
}

} // namespace gridwright
