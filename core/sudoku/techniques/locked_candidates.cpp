#include "core/sudoku/techniques/techniques.h"

#include <ranges>

namespace gridwright {

/// A digit whose places in one house all lie in a second can stand nowhere else in the second.
std::optional<Deduction> findLockedCandidates(const Candidates& candidates)
{
    for (const House house : std::views::reverse(candidates.houses().all)) {
        for (const int digit : digitsIn(candidates.allDigits())) {
            const auto places = candidatesIn(candidates, house, onlyDigit(digit));
            if (places.empty())
                continue;
            for (const House other : candidates.houses().around(places.front().cell)) {
                if (!std::ranges::all_of(places,
                                         [&](CellDigits place) { return other.cells.contains(place.cell); }))
                    continue;
                const auto removals = candidatesIn(candidates, other, onlyDigit(digit), [house](Cell cell) {
                    return !house.cells.contains(cell);
                });
                if (removals.empty())
                    continue;
                return Deduction{
                    Message::tr(
                        "Locked candidates: %1 must have its %2 where it crosses %3, so %2 is ruled out in %4.")
                        .arg(house.name())
                        .arg(digitName(digit))
                        .arg(other.name())
                        .arg(cellList(removals)),
                    {house, other},
                    places,
                    removals};
            }
        }
    }
    return std::nullopt;
}

} // namespace gridwright
