#pragma once

#include "core/maze/flood.h"

namespace gridwright {

/// The marked start, or else the lower-left cell.
Cell startOf(const Maze& maze);
/// The marked goals, or else the top-right cell.
std::set<Cell> goalsOf(const Maze& maze);

struct MazeAnalysis {
    Size size;
    /// From the start.
    Flood flood;
    int edges = 0;
    int deadEnds = 0;
    /// From the start to the nearest goal; no value if there is no way.
    std::optional<int> routeSteps;
    /// The cells of one such route. Two of them with a passage between are always next to each other on it.
    BitPlane route;

    int loops() const { return edges - static_cast<int>(size.area()) + flood.regions(); }
    int unreachableCells() const { return static_cast<int>(size.area()) - flood.reachedCells(); }
    bool isPerfect() const { return flood.regions() == 1 && loops() == 0; }
};

Result<MazeAnalysis> analyze(const Maze& maze, const Progress& progress = {}, const Observer& observer = {});

} // namespace gridwright
