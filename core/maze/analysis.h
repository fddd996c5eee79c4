#pragma once

#include "core/maze/contest.h"
#include "core/maze/ends.h"
#include "core/maze/flood.h"
#include "core/maze/route.h"

namespace gridwright {

struct MazeAnalysis {
    int cells = 0;
    /// Each cell's region and its distance from the start.
    Flood flood;
    int edges = 0;
    int deadEnds = 0;
    /// The number of steps from the start to the nearest goal; no value if no goal can be reached.
    std::optional<int> routeSteps;
    /// The cells of one shortest route. Any two of them that a passage joins are consecutive on the route.
    BitPlane route;
    int solidCells = 0;
    RouteFigures figures;
    /// The rules are checked only in a maze for a contest.
    std::vector<Breach> breaches;

    int freeCells() const { return cells - solidCells; }
    int loops() const { return edges - freeCells() + flood.regions(); }
    int unreachableCells() const { return freeCells() - flood.reachedCells(); }
    bool isPerfect() const { return flood.regions() == 1 && loops() == 0; }
};

Result<MazeAnalysis> analyze(const Maze& maze, const Progress& progress = {}, const Observer& observer = {});

} // namespace gridwright
