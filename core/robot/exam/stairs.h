#pragma once

#include "core/robot/exam/unknown.h"

namespace gridwright {

/// For each half cell along an axis, where the middles of its walls lie across that axis.
using Slices = std::vector<std::set<int>>;

Slices slicesOf(const std::vector<Cell>& walls, Size size, Axis axis);

/// A strip of whole columns or rows that repeats at least twice, each time shifted sideways.
struct Stairs {
    Unknown count;
    /// What its walls take up, in half cells.
    CellRange extent;
    std::size_t walls = 0;
};

std::vector<Stairs> findStairs(const std::vector<Cell>& walls, Size size,
                               const std::set<std::string>& notStairs);

/// A flight with whole steps on both sides of the start becomes two, as neither number of steps is known.
std::vector<Unknown> partedAtStart(const std::vector<Unknown>& unknowns, Cell start);

} // namespace gridwright
