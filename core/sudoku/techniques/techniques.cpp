#include "core/sudoku/techniques/techniques.h"

#include <utility>

namespace gridwright {

namespace {

template <auto find, int size>
std::optional<Deduction> ofSize(const Candidates& candidates)
{
    return find(candidates, size);
}

/// This does what `findHiddenSingle` does over and over, without the cost of explaining it.
void fillHiddenSingles(Candidates& candidates)
{
    for (bool hasPlaced = true; std::exchange(hasPlaced, false);) {
        for (const House& house : candidates.houses().all) {
            const Digits singles = digitsWithOnePlace(candidates, house);
            for (const Cell cell : singles != 0 ? house.cells : cellsOf({})) {
                if (const auto own = static_cast<Digits>(candidates.at(cell) & singles); own != 0) {
                    candidates.place(cell, lowestDigit(own));
                    hasPlaced = true;
                }
            }
        }
    }
}

/// Makes the easiest deduction there is up to a grade, and says how hard it was.
Difficulty advance(Candidates& candidates, Difficulty most)
{
    for (const Technique& technique : techniques()) {
        if (const std::optional<Deduction> deduction =
                technique.difficulty <= most ? technique.find(candidates) : std::nullopt) {
            apply(*deduction, candidates);
            return technique.difficulty;
        }
    }
    return Difficulty::Expert;
}

} // namespace

std::span<const Technique> techniques()
{
    using enum Difficulty;
    static constexpr auto table = std::to_array<Technique>({
        {"hidden-single", Easy, findHiddenSingle},
        {"naked-single", Medium, findNakedSingle},
        {"locked-candidates", Medium, findLockedCandidates},
        {"naked-pair", Hard, ofSize<findNakedSet, 2>},
        {"hidden-pair", Hard, ofSize<findHiddenSet, 2>},
        {"naked-triple", Hard, ofSize<findNakedSet, 3>},
        {"hidden-triple", Hard, ofSize<findHiddenSet, 3>},
        {"x-wing", Hard, ofSize<findFish, 2>},
        {"naked-quad", Expert, ofSize<findNakedSet, 4>},
        {"hidden-quad", Expert, ofSize<findHiddenSet, 4>},
        {"swordfish", Expert, ofSize<findFish, 3>},
        {"skyscraper", Expert, findSkyscraper},
        {"two-string-kite", Expert, findKite},
        {"xy-wing", Expert, ofSize<findWing, 2>},
        {"xyz-wing", Expert, ofSize<findWing, 3>},
        {"w-wing", Expert, findWWing},
        {"colouring", Expert, findColouring},
        {"unique-rectangle", Expert, findUniqueRectangle, true},
        {"chain", Expert, findChain},
        {"set-chain", Expert, findChainThroughSets},
    });
    return table;
}

void apply(const Deduction& deduction, Candidates& candidates)
{
    for (const auto& [cell, digits] : deduction.removals)
        candidates.remove(cell, digits);
    if (deduction.placement)
        candidates.place(deduction.placement->cell, lowestDigit(deduction.placement->digits));
}

int mostGivens(int side, Difficulty difficulty)
{
    constexpr std::array<std::array<int, allDifficulties.size()>, sudokuSides.size()> table{
        {{10, 8, 6, 4},
         {24, 20, 16, 12},
         {34, 26, 23, 20},
         {40, 34, 30, 26},
         {88, 72, 62, 56},
         {160, 132, 116, 106}}};
    return table[static_cast<std::size_t>(std::ranges::find(sudokuSides, side) - sudokuSides.begin())]
                [static_cast<std::size_t>(difficulty)];
}

Difficulty grade(const Sudoku& puzzle, Difficulty most)
{
    Difficulty hardest = Difficulty::Easy;
    for (const Difficulty difficulty : allDifficulties) {
        if (puzzle.side() <= 6 && puzzle.filledCells() <= mostGivens(puzzle.side(), difficulty))
            hardest = difficulty;
    }
    Candidates candidates(puzzle);
    for (fillHiddenSingles(candidates); !candidates.grid().isFull() && hardest != Difficulty::Expert;
         fillHiddenSingles(candidates))
        hardest = std::max(hardest, advance(candidates, most));
    return hardest;
}

} // namespace gridwright
