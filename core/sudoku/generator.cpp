#include "core/sudoku/generator.h"

#include "core/sudoku/conflicts.h"
#include "core/sudoku/search.h"

namespace gridwright {

namespace {

/// The first `count` cells, in random order.
std::vector<Cell> shuffledCells(const Sudoku& sudoku, std::size_t count, Random& random)
{
    std::vector<Cell> cells;
    for (const Cell cell : sudoku.cells())
        cells.push_back(cell);
    cells.resize(count);
    random.shuffle(cells);
    return cells;
}

/// A search that takes long counts as finding nothing, which only makes the generator choose otherwise.
std::vector<Sudoku> quickSolutionsOf(const Sudoku& sudoku)
{
    return solutionsOf(sudoku, {}, 200).value_or(std::vector<Sudoku>());
}

/// A random full grid. It asks the solver only whether a solution exists, so that a change in the tuned
/// solver's search order does not change what a seed gives.
Sudoku randomSolution(int side, Random& random)
{
    Sudoku grid(side);
    std::vector<int> digits(static_cast<std::size_t>(side));
    std::ranges::generate(digits, [digit = 0]() mutable { return ++digit; });
    Sudoku known = quickSolutionsOf(grid).front();
    for (const Cell cell : grid.cells()) {
        random.shuffle(digits);
        const Candidates candidates(grid);
        for (const int digit : digits) {
            grid.setDigit(cell, digit);
            if (digit == known.digit(cell))
                break;
            if (const auto solutions =
                    candidates.has(cell, digit) ? quickSolutionsOf(grid) : std::vector<Sudoku>();
                !solutions.empty()) {
                known = solutions.front();
                break;
            }
        }
    }
    return grid;
}

/// Empties pairs of opposite cells, as long as the puzzle keeps a unique solution and stays easy enough. It
/// stops once the puzzle is as hard as wanted and has at most `enough` digits.
Sudoku withCluesRemoved(Sudoku puzzle, Difficulty wanted, int enough, Random& random)
{
    for (const Cell cell : shuffledCells(puzzle, (puzzle.size().area() + 1) / 2, random)) {
        if (puzzle.filledCells() <= enough && grade(puzzle) == wanted)
            break;
        Sudoku thinner = puzzle;
        thinner.setDigit(cell, 0);
        thinner.setDigit(puzzle.cells().last - cell, 0);
        if (quickSolutionsOf(thinner).size() == 1
            && (wanted == Difficulty::Expert || grade(thinner, wanted) <= wanted))
            puzzle = std::move(thinner);
    }
    return puzzle;
}

} // namespace

Result<Sudoku> generatePuzzle(int side, Difficulty difficulty, Random& random, const Progress& progress)
{
    const int most = mostGivens(side, difficulty);
    const int least = difficulty == Difficulty::Expert
                          ? 0
                          : mostGivens(side, static_cast<Difficulty>(static_cast<int>(difficulty) + 1)) + 1;
    Sudoku solution(side);
    for (int tried = 0; !progress || progress(0); ++tried) {
        // A full grid takes longer to make than to thin out, but some have no puzzle that is hard enough.
        if (tried % 8 == 0)
            solution = randomSolution(side, random);
        Sudoku puzzle = withCluesRemoved(solution, difficulty, most, random);
        if (puzzle.filledCells() >= least && puzzle.filledCells() <= most && grade(puzzle) == difficulty)
            return puzzle;
    }
    return cancelled();
}

Sudoku generateSparsePuzzle(Difficulty difficulty, Random& random)
{
    while (true) {
        Sudoku puzzle = withCluesRemoved(randomSolution(Sudoku::usualSide, random), difficulty, 0, random);
        if (grade(puzzle) == difficulty)
            return puzzle;
    }
}

Sudoku generateExercise(std::optional<House::Type> conflict, Random& random)
{
    Sudoku grid = generateSparsePuzzle(Difficulty::Easy, random);
    while (conflict) {
        const Cell cell = shuffledCells(grid, grid.size().area(), random).front();
        Sudoku withConflict = grid;
        withConflict.setDigit(cell, 1 + random.below(grid.side()));
        const std::vector<Conflict> conflicts = findConflicts(withConflict);
        if (conflicts.size() == 1 && conflicts.front().house.type == conflict)
            return withConflict;
    }
    return grid;
}

} // namespace gridwright
