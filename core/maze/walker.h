#pragma once

#include "core/maze/maze.h"

namespace gridwright {

/// The side of a cell that faces a way best, or second best, as a hexagon has two sides at its top. There is
/// none if no side faces that way.
std::optional<Side> sideToward(const Maze& maze, Cell cell, Direction way, bool takesSecond);

/// A token that a person leads through a maze.
struct Walker {
    Cell at;
    int steps = 0;
    /// Whether the last move ended at a wall.
    bool wasStopped = false;

    bool hasArrived(const Maze& maze) const;
    /// Takes up to `count` steps through the sides that `sideToward` gives, and stops early at a wall or a
    /// goal.
    void go(const Maze& maze, Direction way, int count, bool takesSecond = false);
    /// Goes towards a cell for as long as a straight line leads there. Among squares, that is a row or a
    /// column.
    void goTowards(const Maze& maze, Cell cell);
};

} // namespace gridwright
