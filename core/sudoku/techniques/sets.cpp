#include "core/sudoku/techniques/techniques.h"

namespace gridwright {
namespace {

/// Returns a test for whether a cell of the unit is one of `places`, which has a bit for each cell.
auto among(Unit unit, Digits places)
{
    return [cells = unit.cells(), places](Cell cell) {
        return (places >> cells.size().indexOf(cell - cells.first) & 1) != 0;
    };
}

} // namespace

/// If N cells of a unit have only N candidates between them, the unit's other cells cannot have those digits.
std::optional<Deduction> findNakedSet(const Candidates& candidates, int size)
{
    for (const Unit unit : allUnits) {
        std::array<Digits, 9> digitsByPlace{};
        for (std::size_t place = 0; const Cell cell : unit.cells())
            digitsByPlace[place++] = candidates.at(cell);
        const std::optional<LockedSet> set = findLockedSet(digitsByPlace, size);
        if (!set)
            continue;
        const auto members = candidatesIn(candidates, unit, set->columns, among(unit, set->rows));
        return Deduction{
            (size == 2
                 ? Message::tr("Naked pair: %1 can take only %2, so the rest of %3 cannot have these digits.")
                 : Message::tr(
                       "Naked triple: %1 can take only %2, so the rest of %3 cannot have these digits."))
                .arg(cellList(members))
                .arg(digitList(set->columns))
                .arg(unit.name()),
            {unit},
            members,
            candidatesIn(candidates, unit, set->columns, among(unit, without(allDigits, set->rows)))};
    }
    return std::nullopt;
}

/// If N digits fit in only N cells of a unit, those cells cannot have any other digit.
std::optional<Deduction> findHiddenSet(const Candidates& candidates, int size)
{
    for (const Unit unit : allUnits) {
        std::array<Digits, 9> placesByDigit{};
        for (int digit = 1; Digits & places : placesByDigit)
            places = placesOf(candidates, unit, digit++);
        const std::optional<LockedSet> set = findLockedSet(placesByDigit, size);
        if (!set)
            continue;
        const auto members = candidatesIn(candidates, unit, set->rows, among(unit, set->columns));
        return Deduction{
            (size == 2
                 ? Message::tr(
                       "Hidden pair: %1 has room for %2 only in %3, so these cells can take nothing else.")
                 : Message::tr(
                       "Hidden triple: %1 has room for %2 only in %3, so these cells can take nothing else."))
                .arg(unit.name())
                .arg(digitList(set->rows))
                .arg(cellList(members)),
            {unit},
            members,
            candidatesIn(candidates, unit, without(allDigits, set->rows), among(unit, set->columns))};
    }
    return std::nullopt;
}

} // namespace gridwright
