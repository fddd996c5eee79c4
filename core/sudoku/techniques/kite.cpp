#include "core/sudoku/techniques/techniques.h"

namespace gridwright {

/// A row and a column have two places each for a digit, and one place of each lies in the same box.
std::optional<Deduction> findKite(const Candidates& candidates)
{
    const auto meetInABox = [&houses = candidates.houses()](const ConjugatePair& one,
                                                            const ConjugatePair& other) {
        return one.house.type == House::Type::Row && other.house.type == House::Type::Column
               && houses.boxOf(one.from) == houses.boxOf(other.from);
    };
    return findLinkedPairs(
        candidates, meetInABox,
        Message::tr(
            "Two-string kite: %1 and %2 have two places each for %3, and %4 share a box. So %5 or %6 has it, and no cell that sees both can."));
}

} // namespace gridwright
