#pragma once

#include "core/files/tiled/map_walls.h"

namespace gridwright {

/// What has to change in a map for it to hold an edited maze.
struct MapEdit {
    struct Layer {
        Tiles tiles;
        /// An infinite layer may need more chunks than it had.
        std::vector<CellRange> chunks;
    };

    struct NewMark {
        QString name;
        QPointF at;
    };

    /// These go by the index of the layer and of the mark. A mark with no position is deleted.
    std::map<std::size_t, Layer> layers{};
    std::map<std::size_t, std::optional<QPointF>> marks{};
    std::vector<NewMark> newMarks{};
    /// Gives the name by which the saved map finds a file that the old one named.
    std::function<QString(const QString&)> pathFrom{};
};

/// `before` and `after` are the tiles that draw the maze as it was read and as it is. Only where they differ
/// does the map change.
MapEdit editOfMap(const TileMap& map, const MapWalls& walls, const SolidGrid& before, const SolidGrid& after);

/// Changes the text of a map in XML, and leaves every other character of it as it is.
std::string editedXml(std::string_view text, const TileMap& map, const MapEdit& edit);

} // namespace gridwright
