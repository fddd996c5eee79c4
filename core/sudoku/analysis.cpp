#include "core/sudoku/analysis.h"

#include "core/sudoku/conflicts.h"
#include "core/sudoku/solver.h"

namespace gridwright {

std::vector<Cell> SudokuAnalysis::differences() const
{
    std::vector<Cell> cells;
    for (const Cell cell : Sudoku::cells()) {
        if (solutions.size() == 2 && solutions.front().digit(cell) != solutions.back().digit(cell))
            cells.push_back(cell);
    }
    return cells;
}

Result<SudokuAnalysis> analyze(const Sudoku& sudoku, const Progress& /*progress*/)
{
    std::vector<Sudoku> solutions = solve(sudoku);
    std::optional<Difficulty> difficulty;
    if (const Sudoku givens = givensOf(sudoku); solutions.size() == 1)
        difficulty = grade(givens != Sudoku() && solve(givens).size() == 1 ? givens : sudoku);
    return SudokuAnalysis{std::move(solutions), difficulty, !findConflicts(sudoku).empty(),
                          sudoku.emptyCells()};
}

} // namespace gridwright
