#include "core/sudoku/techniques/techniques.h"

namespace gridwright {
namespace {

Deduction explain(const Candidates& candidates, int digit, Unit::Type lines, LockedSet set)
{
    const bool isInRows = lines == Unit::Type::Row;
    const auto isOnLines = [=](Cell cell) { return (set.rows >> (isInRows ? cell.y : cell.x) & 1) != 0; };
    Deduction deduction;
    for (const int line : digitsIn(set.rows))
        deduction.units.push_back({lines, line - 1});
    for (const int line : digitsIn(set.columns)) {
        const Unit across{isInRows ? Unit::Type::Column : Unit::Type::Row, line - 1};
        for (const CellDigits place :
             candidatesIn(candidates, across, onlyDigit(digit), [](Cell) { return true; }))
            (isOnLines(place.cell) ? deduction.evidence : deduction.removals).push_back(place);
    }
    deduction.reason =
        (isInRows
             ? Message::tr(
                   "X-wing: rows %1 have room for %2 only in columns %3, so no other row can have it there.")
             : Message::tr(
                   "X-wing: columns %1 have room for %2 only in rows %3, so no other column can have it there."))
            .arg(digitList(set.rows))
            .arg(digit)
            .arg(digitList(set.columns));
    return deduction;
}

} // namespace

/// If two rows have room for a digit only in the same two columns, no other row can have it in those columns.
/// The same holds with rows and columns swapped.
std::optional<Deduction> findXWing(const Candidates& candidates)
{
    for (const int digit : digitsIn(allDigits)) {
        for (const Unit::Type lines : {Unit::Type::Row, Unit::Type::Column}) {
            std::array<Digits, 9> placesByLine{};
            for (int line = 0; Digits & places : placesByLine)
                places = placesOf(candidates, {lines, line++}, digit);
            if (const std::optional<LockedSet> set = findLockedSet(placesByLine, 2))
                return explain(candidates, digit, lines, *set);
        }
    }
    return std::nullopt;
}

} // namespace gridwright
