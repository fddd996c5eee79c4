#include "core/sudoku/techniques/techniques.h"

namespace gridwright {
namespace {

/// Makes the easiest deduction there is, and says how hard it was.
std::optional<Difficulty> advance(Candidates& candidates)
{
    for (const Technique& technique : techniques()) {
        if (const std::optional<Deduction> deduction = technique.find(candidates)) {
            for (const auto& [cell, digits] : deduction->removals)
                candidates.remove(cell, digits);
            if (deduction->placement)
                candidates.place(deduction->placement->cell, lowestDigit(deduction->placement->digits));
            return technique.difficulty;
        }
    }
    return std::nullopt;
}

} // namespace

std::span<const Technique> techniques()
{
    static constexpr std::array<Technique, 8> table{{
        {Difficulty::Easy, findHiddenSingle},
        {Difficulty::Medium, findNakedSingle},
        {Difficulty::Medium, findLockedCandidates},
        {Difficulty::Hard, [](const Candidates& candidates) { return findNakedSet(candidates, 2); }},
        {Difficulty::Hard, [](const Candidates& candidates) { return findHiddenSet(candidates, 2); }},
        {Difficulty::Hard, [](const Candidates& candidates) { return findNakedSet(candidates, 3); }},
        {Difficulty::Hard, [](const Candidates& candidates) { return findHiddenSet(candidates, 3); }},
        {Difficulty::Hard, findXWing},
    }};
    return table;
}

Difficulty grade(const Sudoku& puzzle)
{
    Candidates candidates(puzzle);
    Difficulty hardest = Difficulty::Easy;
    while (!candidates.grid().isFull() && hardest != Difficulty::Expert)
        hardest = std::max(hardest, advance(candidates).value_or(Difficulty::Expert));
    return hardest;
}

} // namespace gridwright
