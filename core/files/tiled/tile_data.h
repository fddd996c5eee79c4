#pragma once

#include "core/files/tiled/tile_map.h"

namespace gridwright {

/// The tiles of a rectangle, row by row. An empty one is 0.
struct Tiles {
    CellRange area;
    std::vector<std::uint32_t> numbers;

    /// The top bits of a number say how its tile is flipped.
    static constexpr std::uint32_t withoutFlips(std::uint32_t number) { return number & 0x0FFFFFFF; }

    std::uint32_t& operator[](Cell cell) { return numbers[area.size().indexOf(cell - area.first)]; }
    std::uint32_t at(Cell cell) const
    {
        return area.contains(cell) ? numbers[area.size().indexOf(cell - area.first)] : 0;
    }
};

/// Refuses a map whose layers would inflate past the limit for a file.
Status checkSize(const TileMap& map);
/// The area holds all the layer's chunks.
Result<Tiles> tilesOf(const TileMap::Layer& layer);
/// Writes a part of the tiles in base64, compressed as the layer's are.
QByteArray packedTiles(const Tiles& tiles, CellRange part, const QString& compression);

} // namespace gridwright
