#include "core/sudoku/techniques/techniques.h"
#include "core/text/characters.h"

namespace gridwright {
namespace {

std::string lineList(Digits lines)
{
    return commaList(digitsIn(lines), [](int line) { return std::to_string(line); });
}

Deduction explainFish(const Candidates& candidates, int digit, House::Type lines, LockedSet set)
{
    const bool isInRows = lines == House::Type::Row;
    const auto isOnLines = [=](Cell cell) { return (set.rows >> (isInRows ? cell.y : cell.x) & 1) != 0; };
    Deduction deduction;
    for (const int line : digitsIn(set.rows))
        deduction.houses.push_back(candidates.houses().at(lines, line - 1));
    for (const int line : digitsIn(set.columns)) {
        const House across =
            candidates.houses().at(isInRows ? House::Type::Column : House::Type::Row, line - 1);
        for (const CellDigits place : candidatesIn(candidates, across, onlyDigit(digit)))
            (isOnLines(place.cell) ? deduction.evidence : deduction.removals).push_back(place);
    }
    deduction.reason =
        (isInRows
             ? Message::tr(
                   "%4: rows %1 have room for %2 only in columns %3, so no other row can have it there.")
             : Message::tr(
                   "%4: columns %1 have room for %2 only in rows %3, so no other column can have it there."))
            .arg(lineList(set.rows))
            .arg(digitName(digit))
            .arg(lineList(set.columns))
            .arg(std::popcount(set.rows) == 2 ? Message::tr("X-wing") : Message::tr("Swordfish"));
    return deduction;
}

} // namespace

/// If N rows have room for a digit only in the same N columns, no other row can have it in those columns.
/// The same holds with rows and columns swapped.
std::optional<Deduction> findFish(const Candidates& candidates, int size)
{
    for (const int digit : digitsIn(candidates.allDigits())) {
        for (const House::Type lines : {House::Type::Row, House::Type::Column}) {
            BitMatrix placesByLine{};
            for (int line = 0; line < candidates.houses().side; ++line)
                placesByLine[static_cast<std::size_t>(line)] =
                    placesOf(candidates, candidates.houses().at(lines, line), digit);
            if (const std::optional<LockedSet> set = findLockedSet(placesByLine, size))
                return explainFish(candidates, digit, lines, *set);
        }
    }
    return std::nullopt;
}

} // namespace gridwright
