#pragma once

#include "core/maze/picture/ink.h"

#include <cmath>

namespace gridwright {

/// Where a grid's lines stand along one axis of a picture. None of these need be whole pixels.
struct GridLines {
    double first = 0;
    double pitch = 1;
    int cells = 1;
    /// A grid of blocks has no walls.
    double wall = 0;

    /// A place such as 0.5 is the middle of a cell.
    double at(double place) const { return first + place * pitch; }
};

struct PictureGrid {
    GridLines across;
    GridLines down;

    bool hasSquareCells() const { return std::abs(across.pitch / down.pitch - 1) < 0.1; }
    Size size() const { return {across.cells, down.cells}; }
};

/// The few grids that the walls within a box may stand on, the likeliest first.
std::vector<PictureGrid> likelyWallGrids(const Ink& ink, CellRange box, int threshold);
/// The coarsest grid of blocks that the edges within a box lie on.
PictureGrid likelyBlockGrid(const Ink& ink, CellRange box);

} // namespace gridwright
