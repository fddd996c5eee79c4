#pragma once

#include "core/maze/grids/tiling.h"
#include "core/text/diagnostic.h"

namespace gridwright {

/// One row of the table of the grids that a maze can have.
struct GridKind {
    /// The name in files and on the command line.
    std::string_view name;
    Message title;
    /// Names a maze, with its width as %1 and its height as %2.
    Message maze;
    /// Says what the bits of a digit stand for.
    Message codes{};
    Size least{1, 1};
    /// Gives the width of a figure in cells, from its height in rows and its width divided by its height.
    double (*widthFor)(int height, double proportion) = nullptr;
    /// It is null for squares.
    std::shared_ptr<const Tiling> (*make)(Size) = nullptr;

    /// A round grid has the height of a size as its number of rings, and no use for the width or for a mask.
    bool isRound() const { return widthFor == nullptr; }
};

/// Squares come first.
const std::vector<GridKind>& allGrids();
const GridKind& squareGrid();
/// Returns null if no grid has this name.
const GridKind* gridNamed(std::string_view name);

} // namespace gridwright
