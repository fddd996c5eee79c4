#include "core/sudoku/techniques/techniques.h"

namespace gridwright {

namespace {

/// The two cells of the floor have only the pair. Those of the roof lie across from them, and have the pair
/// and more.
std::optional<Deduction> avoidDeadlyPattern(const Candidates& candidates, std::array<Cell, 2> floor,
                                            std::array<Cell, 2> roof)
{
    const Digits pair = candidates.at(floor[0]);
    const std::array extras{without(candidates.at(roof[0]), pair), without(candidates.at(roof[1]), pair)};
    const std::vector<CellDigits> corners{
        {floor[0], pair}, {floor[1], pair}, {roof[1], pair}, {roof[0], pair}};
    const auto conclude = [&](Message end, const std::vector<CellDigits>& removals) {
        Deduction deduction{
            .reason =
                Message::tr(
                    "Unique rectangle: with only %1 in %2, these digits could be swapped, but the puzzle has one solution. %3")
                    .arg(digitList(pair))
                    .arg(cellList(corners))
                    .arg(std::move(end)),
            .evidence = corners,
            .removals = removals};
        for (CellDigits& corner : deduction.evidence) {
            if (const auto removal = std::ranges::find(removals, corner.cell, &CellDigits::cell);
                removal != removals.end())
                corner.digits = without(corner.digits, removal->digits);
        }
        return deduction;
    };

    if (extras[0] == 0 && extras[1] != 0)
        return conclude(Message::tr("So %1 has another digit.").arg(sudokuCellName(roof[1])),
                        {{roof[1], pair}});
    if (extras[0] == 0 || extras[1] == 0)
        return std::nullopt;
    if (extras[0] == extras[1] && std::has_single_bit(extras[0])) {
        if (const auto removals = candidatesSeeing(candidates, lowestDigit(extras[0]), {roof[0], roof[1]});
            !removals.empty()) {
            Deduction deduction = conclude(Message::tr("So %1 or %2 has %3, and no cell that sees both can.")
                                               .arg(sudokuCellName(roof[0]))
                                               .arg(sudokuCellName(roof[1]))
                                               .arg(digitList(extras[0])),
                                           removals);
            deduction.counterparts = {{roof[0], extras[0]}, {roof[1], extras[0]}};
            return deduction;
        }
    }
    for (const House& house : candidates.houses().around(roof[0])) {
        for (const int digit : digitsIn(pair)) {
            if (!house.cells.contains(roof[1]) || std::popcount(placesOf(candidates, house, digit)) != 2)
                continue;
            const Digits other = without(pair, onlyDigit(digit));
            Deduction deduction =
                conclude(Message::tr("One of %1 and %2 must have %3, so neither can have %4.")
                             .arg(sudokuCellName(roof[0]))
                             .arg(sudokuCellName(roof[1]))
                             .arg(digitName(digit))
                             .arg(digitList(other)),
                         {{roof[0], other}, {roof[1], other}});
            deduction.houses = {house};
            deduction.links = {{{roof[0], onlyDigit(digit)}, {roof[1], onlyDigit(digit)}}};
            return deduction;
        }
    }
    return std::nullopt;
}

std::optional<Deduction> rectangleOn(const Candidates& candidates, std::array<Cell, 2> floor)
{
    const Houses& houses = candidates.houses();
    const Digits pair = candidates.at(floor[0]);
    for (int line = 0; line < houses.side; ++line) {
        const auto across = [&](Cell cell) {
            return floor[0].y == floor[1].y ? Cell{cell.x, line} : Cell{line, cell.y};
        };
        const std::array roof{across(floor[0]), across(floor[1])};
        const bool hasTwoBoxes = (houses.boxOf(floor[0]) == houses.boxOf(floor[1]))
                                 != (houses.boxOf(floor[0]) == houses.boxOf(roof[0]));
        if (roof == floor || !hasTwoBoxes || (candidates.at(roof[0]) & candidates.at(roof[1]) & pair) != pair)
            continue;
        if (std::optional<Deduction> found = avoidDeadlyPattern(candidates, floor, roof))
            return found;
    }
    return std::nullopt;
}

} // namespace

/// Four empty cells in two rows, two columns and two boxes cannot hold just two digits, since swapping these
/// would give a second solution.
std::optional<Deduction> findUniqueRectangle(const Candidates& candidates)
{
    const std::vector<Cell> cells = cellsWithCandidates(candidates, 2);
    for (const Cell one : cells) {
        for (const Cell other : cells) {
            if (one == other || candidates.at(one) != candidates.at(other)
                || (one.x != other.x && one.y != other.y))
                continue;
            if (std::optional<Deduction> found = rectangleOn(candidates, {one, other}))
                return found;
        }
    }
    return std::nullopt;
}

} // namespace gridwright
