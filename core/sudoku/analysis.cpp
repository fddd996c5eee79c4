#include "core/sudoku/analysis.h"

#include "core/sudoku/conflicts.h"
#include "core/sudoku/search.h"

namespace gridwright {

std::vector<Cell> SudokuAnalysis::differences() const
{
    std::vector<Cell> cells;
    if (solutions.size() < 2)
        return cells;
    for (const Cell cell : solutions.front().cells()) {
        if (solutions.front().digit(cell) != solutions.back().digit(cell))
            cells.push_back(cell);
    }
    return cells;
}

Result<SudokuAnalysis> analyze(const Sudoku& sudoku, const Progress& progress)
{
    SudokuAnalysis facts;
    facts.hasConflicts = !findConflicts(sudoku).empty();
    facts.emptyCells = sudoku.emptyCells();
    Result<std::vector<Sudoku>> solutions = solutionsOf(sudoku, progress);
    if (!solutions && solutions.error().topic == Diagnostic::Topic::Cancelled)
        return failure(solutions);
    if (!solutions) {
        facts.whyUndecided = solutions.error().message;
        return facts;
    }
    facts.solutions = std::move(*solutions);
    if (const Sudoku givens = givensOf(sudoku);
        givens.filledCells() > 0 && solutionsOf(givens, progress).value_or(std::vector<Sudoku>()).size() == 1)
        facts.difficultyOfGivens = grade(givens);
    if (facts.solutions.size() == 1)
        facts.difficulty = facts.difficultyOfGivens ? facts.difficultyOfGivens : grade(sudoku);
    return facts;
}

} // namespace gridwright
