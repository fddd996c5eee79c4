#pragma once

#include "core/files/tiled/tile_data.h"
#include "core/maze/formats/cell_grid.h"

namespace gridwright {

/// Which tiles of which layers are a map's walls, and the grid that they make.
struct MapWalls {
    struct Layer {
        std::size_t index;
        Tiles tiles;
        /// Added to a position of the grid, it gives the tile of this layer that is drawn there.
        Cell shift{};
    };

    /// The first has the most walls.
    std::vector<Layer> layers;
    std::set<std::uint32_t> solidTiles;
    SolidGrid grid;
    /// The position of each of the map's marks in the grid, if it lies there.
    std::vector<std::optional<Cell>> marks{};

    bool isSolid(std::uint32_t number) const { return solidTiles.contains(Tiles::withoutFlips(number)); }
};

/// Goes by what the user has said, and else by what the map says. Where neither says, it warns of what it
/// took.
Result<MapWalls> wallsOfMap(const TileMap& map, Source& source);

/// The tiles that draw a maze. A lattice has a post only where a wall meets it, unless it `keepsAllPosts`.
SolidGrid tilesOfMaze(const Maze& maze, bool isLattice, bool keepsAllPosts = false);

} // namespace gridwright
