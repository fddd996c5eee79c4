#include "core/sudoku/generator.h"

#include "core/sudoku/conflicts.h"
#include "core/sudoku/solver.h"

namespace gridwright {
namespace {

/// The first `count` cells, in random order.
std::vector<Cell> shuffledCells(Random& random, std::size_t count = Sudoku::size().area())
{
    std::vector<Cell> cells;
    for (const Cell cell : Sudoku::cells())
        cells.push_back(cell);
    cells.resize(count);
    random.shuffle(cells);
    return cells;
}

/// A random full grid. It asks the solver only whether a solution exists, so that a change in the solver's
/// search order does not change what a seed gives.
Sudoku randomSolution(Random& random)
{
    Candidates candidates((Sudoku()));
    std::array digits{1, 2, 3, 4, 5, 6, 7, 8, 9};
    for (const Cell cell : Sudoku::cells()) {
        random.shuffle(digits);
        candidates.place(cell, *std::ranges::find_if(digits, [&](int digit) {
                             Sudoku tried = candidates.grid();
                             tried.setDigit(cell, digit);
                             return (candidates.at(cell) & onlyDigit(digit)) != 0 && !solve(tried).empty();
                         }));
    }
    return candidates.grid();
}

/// Empties pairs of opposite cells, as long as the puzzle keeps a unique solution and stays easy enough.
Sudoku withCluesRemoved(Sudoku puzzle, Difficulty most, Random& random)
{
    for (const Cell cell : shuffledCells(random, Sudoku::size().area() / 2 + 1)) {
        Sudoku thinner = puzzle;
        thinner.setDigit(cell, 0);
        thinner.setDigit(Sudoku::cells().last - cell, 0);
        if (solve(thinner).size() == 1 && (most > Difficulty::Medium || grade(thinner) <= most))
            puzzle = thinner;
    }
    return puzzle;
}

} // namespace

Sudoku generatePuzzle(Difficulty difficulty, Random& random)
{
    while (true) {
        const Sudoku puzzle = withCluesRemoved(randomSolution(random), difficulty, random);
        if (grade(puzzle) == difficulty)
            return puzzle;
    }
}

Sudoku generateExercise(std::optional<Unit::Type> conflict, Random& random)
{
    const Sudoku grid = generatePuzzle(Difficulty::Easy, random);
    while (conflict) {
        const Cell cell = shuffledCells(random).front();
        Sudoku withConflict = grid;
        withConflict.setDigit(cell, 1 + random.below(Sudoku::side));
        const std::vector<Conflict> conflicts = findConflicts(withConflict);
        if (conflicts.size() == 1 && conflicts.front().unit.type == conflict)
            return withConflict;
    }
    return grid;
}

} // namespace gridwright
