#pragma once

#include "core/maze/maze.h"
#include "core/maze/picture/grid_lines.h"

namespace gridwright {

/// A maze as a picture shows it on a given grid, with the places at which the two disagree.
struct Sighting {
    PictureGrid grid;
    /// On a grid of blocks, each block is a cell.
    Maze maze;
    /// Their ink is too faint, covers only a part of them, or has another colour.
    std::vector<Wall> doubtfulWalls{};
    /// They have ink that no wall explains.
    std::vector<Cell> doubtfulCells{};

    bool isOfBlocks() const { return grid.across.wall == 0; }
    std::size_t doubts() const { return doubtfulWalls.size() + doubtfulCells.size(); }
};

/// Scores each wall by the ink along it. `slack` is how far from its line a wall may stand, in cells.
Sighting sightWalls(const Ink& ink, const PictureGrid& grid, double slack = 0.04);
Sighting sightBlocks(const Ink& ink, const PictureGrid& grid);

} // namespace gridwright
