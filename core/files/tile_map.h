#pragma once

#include "core/grid/cell.h"
#include "core/text/diagnostic.h"

#include <QString>

#include <set>
#include <vector>

namespace gridwright {

/// What a maze needs of a map from the Tiled editor. Rows run from the top.
struct TileMap {
    struct Layer {
        QString name;
        /// The tiles stay as the file has them until this layer is chosen.
        QString encoding;
        QString compression;
        QByteArray data;
        int line = 0;
    };

    Size size;
    std::vector<Layer> layers;
    /// A map of ours says whether it has a tile for each cell (`cells`) or is a `lattice`.
    QString form;
    /// The tiles whose property `solid` is true.
    std::set<std::uint32_t> solidTiles;
    /// The tiles under the objects that are named `start` and `goal`.
    std::optional<Cell> start;
    std::vector<Cell> goals;
    /// Whether the map holds anything that one of ours would not.
    bool hasMore = false;
};

Result<TileMap> parseTileMap(std::string_view text);
/// The number of each tile, without its flags for flipping. An empty tile is 0.
Result<std::vector<std::uint32_t>> tilesOf(const TileMap::Layer& layer, Size size);

inline constexpr std::string_view tilesetName = "gridwright-tiles.png";

} // namespace gridwright
