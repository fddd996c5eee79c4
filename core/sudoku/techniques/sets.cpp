#include "core/sudoku/techniques/techniques.h"

namespace gridwright {
namespace {

/// Returns a test for whether a cell of the house is one of `places`, which has a bit for each cell.
auto among(House house, Digits places)
{
    return [cells = house.cells, places](Cell cell) {
        return (places >> cells.size().indexOf(cell - cells.first) & 1) != 0;
    };
}

} // namespace

/// If N cells of a house have only N candidates between them, the house's other cells cannot have those
/// digits.
std::optional<Deduction> findNakedSet(const Candidates& candidates, int size)
{
    for (const House house : candidates.houses().all) {
        BitMatrix digitsByPlace{};
        for (std::size_t place = 0; const Cell cell : house.cells)
            digitsByPlace[place++] = candidates.at(cell);
        const std::optional<LockedSet> set = findLockedSet(digitsByPlace, size);
        if (!set)
            continue;
        const auto members = candidatesIn(candidates, house, set->columns, among(house, set->rows));
        const std::array reasons{
            Message::tr("Naked pair: %1 can take only %2, so the rest of %3 cannot have these digits."),
            Message::tr("Naked triple: %1 can take only %2, so the rest of %3 cannot have these digits."),
            Message::tr("Naked quad: %1 can take only %2, so the rest of %3 cannot have these digits.")};
        return Deduction{Message(reasons[static_cast<std::size_t>(size - 2)])
                             .arg(cellList(members))
                             .arg(digitList(set->columns))
                             .arg(house.name()),
                         {house},
                         members,
                         candidatesIn(candidates, house, set->columns,
                                      among(house, without(candidates.allDigits(), set->rows)))};
    }
    return std::nullopt;
}

/// If N digits fit in only N cells of a house, those cells cannot have any other digit.
std::optional<Deduction> findHiddenSet(const Candidates& candidates, int size)
{
    for (const House house : candidates.houses().all) {
        BitMatrix placesByDigit{};
        for (int digit = 1; Digits & places : placesByDigit)
            places = placesOf(candidates, house, digit++);
        const std::optional<LockedSet> set = findLockedSet(placesByDigit, size);
        if (!set)
            continue;
        const auto members = candidatesIn(candidates, house, set->rows, among(house, set->columns));
        const std::array reasons{
            Message::tr("Hidden pair: %1 has room for %2 only in %3, so these cells can take nothing else."),
            Message::tr(
                "Hidden triple: %1 has room for %2 only in %3, so these cells can take nothing else."),
            Message::tr("Hidden quad: %1 has room for %2 only in %3, so these cells can take nothing else.")};
        return Deduction{Message(reasons[static_cast<std::size_t>(size - 2)])
                             .arg(house.name())
                             .arg(digitList(set->rows))
                             .arg(cellList(members)),
                         {house},
                         members,
                         candidatesIn(candidates, house, without(candidates.allDigits(), set->rows),
                                      among(house, set->columns))};
    }
    return std::nullopt;
}

} // namespace gridwright
