#pragma once

#include "core/sudoku/techniques/deduction.h"

namespace gridwright {

/// Says that a digit stands in one of these cells, which share a house.
struct ChainNode {
    int digit;
    std::vector<Cell> cells;
    /// If this node is false, each of these is true.
    std::vector<std::size_t> strong{};
    /// If this node is true, each of these is false. The list is sorted.
    std::vector<std::size_t> weak{};
};

/// The candidates of a grid and their links. With `withSets`, it also has the links within N cells of a house
/// that have N + 1 candidates, where any digit that goes leaves all the others.
std::vector<ChainNode> chainGraphOf(const Candidates& candidates, bool withSets);

} // namespace gridwright
