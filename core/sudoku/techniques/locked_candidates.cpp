#include "core/sudoku/techniques/techniques.h"

#include <ranges>

namespace gridwright {

/// A digit whose places in one unit all lie in a second can stand nowhere else in the second.
std::optional<Deduction> findLockedCandidates(const Candidates& candidates)
{
    for (const Unit unit : std::views::reverse(allUnits)) {
        for (const int digit : digitsIn(allDigits)) {
            const auto places = candidatesIn(candidates, unit, onlyDigit(digit), [](Cell) { return true; });
            if (places.empty())
                continue;
            for (const Unit other : unitsOf(places.front().cell)) {
                if (!std::ranges::all_of(
                        places, [&](CellDigits place) { return other.cells().contains(place.cell); }))
                    continue;
                const auto removals = candidatesIn(candidates, other, onlyDigit(digit), [unit](Cell cell) {
                    return !unit.cells().contains(cell);
                });
                if (removals.empty())
                    continue;
                return Deduction{
                    Message::tr(
                        "Locked candidates: %1 must have its %2 where it crosses %3, so %2 is ruled out in %4.")
                        .arg(unit.name())
                        .arg(digit)
                        .arg(other.name())
                        .arg(cellList(removals)),
                    {unit, other},
                    places,
                    removals};
            }
        }
    }
    return std::nullopt;
}

} // namespace gridwright
