#include "core/sudoku/techniques/techniques.h"

namespace gridwright {

/// Two parallel lines have two places each for a digit, and one place of each lies in the same line across.
/// These two cannot both be true, so one of the other two is.
std::optional<Deduction> findSkyscraper(const Candidates& candidates)
{
    const auto standOnOneBase = [](const ConjugatePair& one, const ConjugatePair& other) {
        if (one.house.type != other.house.type || one.house.type == House::Type::Box)
            return false;
        return one.house.type == House::Type::Row ? one.from.x == other.from.x : one.from.y == other.from.y;
    };
    return findLinkedPairs(
        candidates, standOnOneBase,
        Message::tr(
            "Skyscraper: %1 and %2 have two places each for %3, and %4 cannot both have it. So %5 or %6 has it, and no cell that sees both can."));
}

} // namespace gridwright
