#pragma once

#include "core/maze/maze.h"

#include <optional>

namespace gridwright {

/// A picture whose pixels are ink or paper, with the top row first.
struct Raster {
    Size size;
    BitPlane ink;
};

/// Finds the even grid that a picture's walls stand on, whatever their width and pitch. Labels and arrows
/// around the walls are passed over. There is no value if no grid explains the picture.
std::optional<Maze> mazeOfRaster(const Raster& raster);

/// The largest size of square blocks that the whole picture is made of.
int blockSizeOf(const Raster& raster);

} // namespace gridwright
