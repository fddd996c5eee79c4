#include "core/sudoku/techniques/techniques.h"

namespace gridwright {

namespace {

std::optional<Deduction> wingOf(const Candidates& candidates, Cell pivot, Cell one, Cell other)
{
    const Digits shared = candidates.at(one) & candidates.at(other);
    const bool hasThree = std::popcount(candidates.at(pivot)) == 3;
    const Digits all = candidates.at(one) | candidates.at(other);
    if (!std::has_single_bit(shared) || candidates.at(pivot) != (hasThree ? all : without(all, shared)))
        return std::nullopt;

    Deduction wing{
        .reason =
            hasThree
                ? Message::tr(
                      "XYZ-wing: either %1 is %2, or it forces %2 into %3 or %4. So no cell that sees all three can have %2.")
                : Message::tr(
                      "XY-wing: whichever digit %1 takes, it forces %2 into %3 or %4. So no cell that sees both can have %2."),
        .evidence = {{one, shared}, {other, shared}}};
    wing.removals = candidatesSeeing(candidates, lowestDigit(shared),
                                     hasThree ? std::vector{pivot, one, other} : std::vector{one, other});
    if (wing.removals.empty())
        return std::nullopt;
    wing.reason = std::move(wing.reason)
                      .arg(sudokuCellName(pivot))
                      .arg(digitList(shared))
                      .arg(sudokuCellName(one))
                      .arg(sudokuCellName(other));
    if (hasThree)
        wing.evidence.push_back({pivot, shared});
    for (const Cell pincer : {one, other}) {
        const Digits own = without(candidates.at(pincer), shared);
        wing.counterparts.insert(wing.counterparts.end(), {{pivot, own}, {pincer, own}});
        wing.links.push_back({{pivot, own}, {pincer, own}, false});
    }
    return wing;
}

} // namespace

/// A pivot sees two cells that have the candidates XZ and YZ. It has XY itself, or XYZ.
std::optional<Deduction> findWing(const Candidates& candidates, int pivotSize)
{
    const std::vector<Cell> pairs = cellsWithCandidates(candidates, 2);
    for (const Cell pivot : cellsWithCandidates(candidates, pivotSize)) {
        std::vector<Cell> pincers = pairs;
        std::erase_if(pincers, [&](Cell cell) { return !candidates.houses().arePeers(pivot, cell); });
        for (const Cell one : pincers) {
            for (const Cell other : pincers) {
                if (std::optional<Deduction> wing =
                        one < other ? wingOf(candidates, pivot, one, other) : std::nullopt)
                    return wing;
            }
        }
    }
    return std::nullopt;
}

} // namespace gridwright
