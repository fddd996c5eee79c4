#include "core/sudoku/hint.h"

#include "core/sudoku/search.h"
#include "core/sudoku/techniques/techniques.h"

namespace gridwright {

namespace {

Deduction undecided(const Diagnostic& why)
{
    return {Message::tr("There is no hint: %1.").arg(why.message)};
}

/// The first entry that the only solution of the givens contradicts.
std::optional<Deduction> wrongEntry(const Sudoku& sudoku, const std::vector<Sudoku>& ofGivens)
{
    for (const Cell cell : sudoku.cells()) {
        if (const int digit = sudoku.digit(cell);
            ofGivens.size() == 1 && digit != 0 && digit != ofGivens.front().digit(cell))
            return Deduction{.reason =
                                 Message::tr("The %1 in %2 is wrong: the puzzle has no solution with it.")
                                     .arg(digitName(digit))
                                     .arg(sudokuCellName(cell)),
                             .removals = {{cell, onlyDigit(digit)}}};
    }
    return std::nullopt;
}

/// Reveals the digit of the cell with the fewest candidates, for when no technique applies.
Deduction revealCell(const Candidates& candidates, const std::vector<Sudoku>& solutions)
{
    std::optional<Cell> best;
    for (const Cell cell : candidates.cells()) {
        if (candidates.at(cell) != 0
            && (!best || std::popcount(candidates.at(cell)) < std::popcount(candidates.at(*best))))
            best = cell;
    }
    const int digit = solutions.front().digit(*best);
    return {.reason =
                (solutions.size() == 1
                     ? Message::tr("None of the techniques applies here. The solution has %1 in %2.")
                     : Message::tr("None of the techniques applies here. One of the solutions has %1 in %2."))
                    .arg(digitName(digit))
                    .arg(sudokuCellName(*best)),
            .placement = CellDigits{*best, onlyDigit(digit)},
            .technique = "reveal"};
}

/// The grid must have a solution and an empty cell.
Deduction nextStep(const Sudoku& sudoku, const std::vector<Sudoku>& solutions)
{
    const Candidates plain(sudoku);
    Candidates noted = plain;
    for (const Cell cell : sudoku.cells()) {
        if ((sudoku.pencilMarks(cell) & onlyDigit(solutions.front().digit(cell))) != 0)
            noted.remove(cell, static_cast<Digits>(~sudoku.pencilMarks(cell)));
    }

    // The user's pencil marks may be incomplete, so a single that does not depend on them is preferred.
    for (const auto& [candidates, wanted] :
         {std::pair(&plain, techniques().first(2)), {&noted, techniques()}}) {
        for (const Technique& technique : wanted) {
            std::optional<Deduction> deduction = technique.needsUniqueSolution && solutions.size() > 1
                                                     ? std::nullopt
                                                     : technique.find(*candidates);
            if (!deduction)
                continue;
            deduction->technique = technique.name;
            if (candidates == &noted)
                deduction->candidates = noted;
            return std::move(*deduction);
        }
    }
    return revealCell(noted, solutions);
}

} // namespace

Deduction hintFor(const Sudoku& sudoku, const Progress& progress)
{
    const auto solutions = solutionsOf(sudoku, progress);
    if (!solutions)
        return undecided(solutions.error());
    if (solutions->empty())
        return wrongEntry(sudoku, solutionsOf(givensOf(sudoku), progress).value_or(std::vector<Sudoku>()))
            .value_or(Deduction{Message::tr("This grid has no solution, so there is no next step.")});
    if (sudoku.isFull())
        return {Message::tr("The sudoku is solved.")};
    return nextStep(sudoku, *solutions);
}

Deduction checkEntries(const Sudoku& sudoku, const Progress& progress)
{
    const auto solutions = solutionsOf(sudoku, progress);
    if (solutions && !solutions->empty())
        return {Message::tr("No digit is wrong so far.")};
    return solutions ? hintFor(sudoku, progress) : undecided(solutions.error());
}

bool changesAnything(const Deduction& hint)
{
    return hint.placement || !hint.removals.empty();
}

void applyHint(Sudoku& sudoku, const Deduction& hint)
{
    if (hint.placement) {
        enterDigit(sudoku, hint.placement->cell, lowestDigit(hint.placement->digits));
    } else if (!hint.candidates) {
        sudoku.setDigit(hint.removals.front().cell, 0);
    } else {
        Candidates after = *hint.candidates;
        apply(hint, after);
        for (const CellDigits& removal : hint.removals)
            sudoku.setPencilMarks(removal.cell, after.at(removal.cell));
    }
}

Status followHints(Sudoku puzzle, const std::function<bool(const Sudoku&, const Deduction&)>& take)
{
    const auto solutions = solutionsOf(puzzle);
    if (!solutions)
        return failure(solutions);
    if (solutions->size() != 1)
        return failure(solutions->empty() ? Message::tr("this sudoku has no solution")
                                          : Message::tr("this sudoku has several solutions"));
    while (!puzzle.isFull()) {
        const Deduction step = nextStep(puzzle, *solutions);
        if (!take(puzzle, step))
            return cancelled();
        applyHint(puzzle, step);
    }
    return {};
}

} // namespace gridwright
