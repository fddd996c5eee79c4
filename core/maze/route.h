#pragma once

#include "core/maze/flood.h"
#include "core/text/difficulty.h"

#include <set>
#include <vector>

namespace gridwright {

/// A shortest way from the start of a flood to the nearest goal, both included. It is empty if there is none.
std::vector<Cell> routeTo(const std::set<Cell>& goals, const Maze& maze, const Flood& flood);

/// What a person meets who follows a route.
struct RouteFigures {
    int turns = 0;
    /// The cells from which more than one way leads on.
    int forks = 0;
    /// How many cells a solver who heads for the goal is expected to walk. docs/en/mazes.md gives the method.
    double effort = 0;

    Difficulty difficulty() const;
};

Result<RouteFigures> figuresOf(const std::vector<Cell>& route, const Maze& maze,
                               const Progress& progress = {});

/// The lowest effort that has this grade.
double leastEffortOf(Difficulty difficulty);

} // namespace gridwright
