#include "core/sudoku/hint.h"

#include "core/sudoku/solver.h"
#include "core/sudoku/techniques/techniques.h"

namespace gridwright {
namespace {

/// The first entry that the solution of the givens alone contradicts.
std::optional<Cell> wrongEntry(const Sudoku& sudoku)
{
    const std::vector<Sudoku> solutions = solve(givensOf(sudoku));
    for (const Cell cell : Sudoku::cells()) {
        if (solutions.size() == 1 && sudoku.digit(cell) != 0
            && sudoku.digit(cell) != solutions.front().digit(cell))
            return cell;
    }
    return std::nullopt;
}

Deduction whyUnsolvable(const Sudoku& sudoku)
{
    const std::optional<Cell> wrong = wrongEntry(sudoku);
    if (!wrong)
        return {Message::tr("This grid has no solution, so there is no next step.")};
    return {.reason = Message::tr("The %1 in %2 is wrong: the puzzle has no solution with it.")
                          .arg(sudoku.digit(*wrong))
                          .arg(sudokuCellName(*wrong)),
            .removals = {{*wrong, onlyDigit(sudoku.digit(*wrong))}}};
}

/// Reveals the digit of the cell with the fewest candidates, for when no technique applies.
Deduction revealCell(const Candidates& candidates, const std::vector<Sudoku>& solutions)
{
    std::optional<Cell> best;
    for (const Cell cell : Sudoku::cells()) {
        if (candidates.at(cell) != 0
            && (!best || std::popcount(candidates.at(cell)) < std::popcount(candidates.at(*best))))
            best = cell;
    }
    const int digit = solutions.front().digit(*best);
    return {.reason =
                (solutions.size() == 1
                     ? Message::tr("None of the techniques applies here. The solution has %1 in %2.")
                     : Message::tr("None of the techniques applies here. One of the solutions has %1 in %2."))
                    .arg(digit)
                    .arg(sudokuCellName(*best)),
            .placement = CellDigits{*best, onlyDigit(digit)}};
}

} // namespace

Candidates notedCandidates(const Sudoku& sudoku)
{
    Candidates candidates(sudoku);
    const std::vector<Sudoku> solutions = solve(sudoku);
    for (const Cell cell : Sudoku::cells()) {
        if (!solutions.empty() && (sudoku.pencilMarks(cell) & onlyDigit(solutions.front().digit(cell))) != 0)
            candidates.remove(cell, without(allDigits, sudoku.pencilMarks(cell)));
    }
    return candidates;
}

Deduction hintFor(const Sudoku& sudoku)
{
    const std::vector<Sudoku> solutions = solve(sudoku);
    if (solutions.empty())
        return whyUnsolvable(sudoku);
    if (sudoku.isFull())
        return {Message::tr("The sudoku is solved.")};

    // The user's pencil marks may be incomplete, so a step that does not depend on them is preferred.
    for (const auto find : {findHiddenSingle, findNakedSingle}) {
        if (std::optional<Deduction> single = find(Candidates(sudoku)))
            return std::move(*single);
    }
    const Candidates candidates = notedCandidates(sudoku);
    for (const Technique& technique : techniques()) {
        if (std::optional<Deduction> deduction = technique.find(candidates))
            return std::move(*deduction);
    }
    return revealCell(candidates, solutions);
}

bool changesAnything(const Deduction& hint)
{
    return hint.placement || !hint.removals.empty();
}

void applyHint(Sudoku& sudoku, const Deduction& hint)
{
    const Candidates candidates = notedCandidates(sudoku);
    for (const auto& [cell, digits] : hint.removals) {
        sudoku.setDigit(cell, 0);
        sudoku.setPencilMarks(cell, without(candidates.at(cell), digits));
    }
    if (hint.placement)
        enterDigit(sudoku, hint.placement->cell, lowestDigit(hint.placement->digits));
}

} // namespace gridwright
