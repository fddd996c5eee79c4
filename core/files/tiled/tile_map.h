#pragma once

#include "core/grid/cell_range.h"
#include "core/text/source.h"

#include <QRectF>
#include <QString>

#include <map>

namespace gridwright {

/// A stretch of a map's text, in characters.
struct TextRange {
    qsizetype start = 0;
    qsizetype end = 0;
};

/// What a maze needs of a map from the Tiled editor, and where that stands in its text. Rows run from the
/// top.
struct TileMap {
    /// A finite layer is one chunk. Its tiles stay as the file has them until they are needed.
    struct Chunk {
        CellRange area;
        QByteArray data{};
    };

    struct Layer {
        QString name;
        /// It is in pixels, and includes those of the groups around the layer.
        QPointF offset;
        int line = 0;
        bool isSaidSolid = false;
        QString encoding{};
        QString compression{};
        std::vector<Chunk> chunks{};
        TextRange content{};
    };

    /// An object that is named `start` or `goal`.
    struct Mark {
        bool isStart;
        /// Its middle in the map, and the position that it states.
        QPointF middle;
        QPointF stated;
        /// It counts all objects of the map from 0.
        int ordinal;
        TextRange tag;
        qsizetype end = 0;
    };

    struct Tileset {
        std::uint32_t first = 1;
        QString picture{};
        QSize tileSize{};
        int columns = 0;
        int margin = 0;
        int spacing = 0;
    };

    enum class Solidity { Solid, Partly, AtSides };

    Size size;
    QSizeF tileSize;
    bool isInfinite = false;
    /// Some games draw their walls as objects, which lie on no grid.
    bool hasSolidObjects = false;
    /// A map of ours says whether it has a tile for each cell (`cells`) or is a `lattice`.
    QString form;
    std::vector<Layer> layers;
    std::vector<Mark> marks;
    std::vector<Tileset> tilesets;
    std::map<std::uint32_t, Solidity> solidities;
    std::vector<Diagnostic> warnings;

    /// The names of all that it holds and a new map of ours would not.
    std::vector<Message> extras;
    TextRange tag;
    /// These tags name other files.
    std::vector<TextRange> references;
    /// Where a layer of objects that is named Marks ends, if there is one.
    std::optional<qsizetype> endOfMarks;
    int lastId = 0;
};

/// Reads a map in XML or in JSON, and the tilesets that it names from `folder`.
Result<TileMap> parseTileMap(std::string_view text, const QString& folder);

inline constexpr std::string_view tilesetName = "gridwright-tiles.png";

} // namespace gridwright
