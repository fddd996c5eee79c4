#pragma once

#include "core/maze/maze.h"

namespace gridwright {

/// A token that a person leads through a maze.
struct Walker {
    Cell at;
    int steps = 0;
    /// Whether the last move ended at a wall.
    bool wasStopped = false;

    bool hasArrived(const Maze& maze) const;
    /// Takes up to `count` steps, and stops early at a wall or a goal.
    void go(const Maze& maze, Direction way, int count);
    /// Goes straight towards a cell in the same row or column, and ignores any other cell.
    void goTowards(const Maze& maze, Cell cell);
};

} // namespace gridwright
