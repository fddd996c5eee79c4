#include "core/files/tiled/tiled_format.h"

#include "core/files/formats.h"
#include "core/files/tiled/json_map.h"
#include "core/files/xml.h"
#include "core/formats/collector.h"
#include "core/maze/formats/cell_drawing.h"
#include "core/maze/solid.h"
#include "core/support/messages.h"
#include "core/text/characters.h"

#include <QBuffer>
#include <QDir>
#include <QImage>

namespace gridwright {

namespace {

constexpr int tilePixels = 16;

struct ReadMap {
    TileMap map;
    MapWalls walls;
    Maze maze;
    bool isLattice;
};

Result<ReadMap> readMap(Source& source)
{
    Result<TileMap> map = parseTileMap(source.text(), toQString(source.layout().folder));
    Result<MapWalls> walls = map ? wallsOfMap(*map, source) : failure(map);
    Result<Maze> maze = walls ? readSolidGrid(walls->grid, source) : failure(walls);
    if (!maze)
        return failure(maze);
    return ReadMap{std::move(*map), std::move(*walls), std::move(*maze), !source.layout().isCellPerCharacter};
}

Status readTiled(Collector& collector)
{
    Source& source = collector.source();
    Result<ReadMap> read = readMap(source);
    if (!read)
        return failure(read);
    Layout& layout = source.layout();
    layout.original = {std::make_shared<const std::string>(source.text()), layout.folder};
    // An edit must not change the guess.
    if (source.tileChoices().isGuessed && read->walls.layers.size() == 1) {
        layout.cells.layer = source.tileChoices().layer;
        layout.cells.wall =
            ',' + commaList(read->walls.solidTiles, [](std::uint32_t tile) { return std::to_string(tile); });
    }
    return collector.add({std::move(read->maze)}, {});
}

std::optional<ReadMap> originalOf(const Layout& layout)
{
    if (!layout.original.text)
        return std::nullopt;
    Source source(*layout.original.text);
    source.layout().cells = layout.cells;
    source.layout().folder = layout.original.folder;
    Result<ReadMap> read = readMap(source);
    return read ? std::optional(std::move(*read)) : std::nullopt;
}

bool fitsInto(const ReadMap& original, const Maze& maze)
{
    return maze.size() == original.maze.size() && (original.isLattice || hasOnlySolidWalls(maze));
}

constexpr const char* newXmlMap = R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" width="%1" height="%2" tilewidth="16" tileheight="16" infinite="0" nextlayerid="2" nextobjectid="1">
 <properties><property name="gridwright" value="%3"/></properties>
 <tileset firstgid="1" name="gridwright" tilewidth="16" tileheight="16" tilecount="2" columns="2">
  <image source="%4" width="32" height="16"/>
  <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 </tileset>
 <layer id="1" name="Walls" width="%1" height="%2">
  <data encoding="csv"></data>
 </layer>
</map>)";

constexpr const char* newJsonMap =
    R"({"type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
 "width": %1, "height": %2, "tilewidth": 16, "tileheight": 16, "infinite": false, "nextlayerid": 2, "nextobjectid": 1,
 "properties": [{"name": "gridwright", "type": "string", "value": "%3"}],
 "tilesets": [{"firstgid": 1, "name": "gridwright", "tilewidth": 16, "tileheight": 16, "tilecount": 2, "columns": 2,
  "image": "%4", "imagewidth": 32, "imageheight": 16,
  "tiles": [{"id": 0, "properties": [{"name": "solid", "type": "bool", "value": true}]}]}],
 "layers": [{"type": "tilelayer", "id": 1, "name": "Walls", "width": %1, "height": %2, "opacity": 1, "visible": true}]})";

std::string edited(std::string_view text, const TileMap& map, const MapEdit& edit)
{
    return isJson(text) ? editedJson(text, map, edit) : editedXml(text, map, edit);
}

/// A new map is one that has only floor, with the maze saved into it.
std::string newMap(const Maze& maze, const Layout& layout, const char* form)
{
    const bool isLattice =
        CellDrawing(maze, {.isCellPerCharacter = layout.isCellPerCharacter}, {}).isLattice();
    const SolidGrid tiles = tilesOfMaze(maze, isLattice);
    const std::string text = QString(form)
                                 .arg(tiles.size.width)
                                 .arg(tiles.size.height)
                                 .arg(isLattice ? "lattice" : "cells", toQString(tilesetName))
                                 .toStdString();
    const TileMap map = parseTileMap(text, {}).value();
    const MapWalls floor{{{0, {cellsOf(tiles.size), std::vector<std::uint32_t>(tiles.size.area(), 2)}}},
                         {1},
                         {tiles.size, BitPlane(tiles.size)}};
    MapEdit edit = editOfMap(map, floor, floor.grid, tiles);
    edit.layers.try_emplace(0, floor.layers.front().tiles, std::vector{cellsOf(tiles.size)});
    edit.pathFrom = std::identity();
    return edited(text, map, edit);
}

Status writeMap(Entries entries, const Layout& layout, const char* form, Output& out)
{
    const auto& maze = std::get<Maze>(entries.front().board);
    const std::optional<ReadMap> original = originalOf(layout);
    if (!original || !fitsInto(*original, maze)) {
        out << newMap(maze, layout, form);
        return {};
    }

    // A lattice that does not say what it is can be told only by its posts.
    const auto tilesFor = [&](const Maze& each) {
        return tilesOfMaze(each, original->isLattice, original->map.form.isEmpty());
    };
    MapEdit edit = editOfMap(original->map, original->walls, tilesFor(original->maze), tilesFor(maze));
    edit.pathFrom = [&layout](const QString& path) {
        const bool stays = layout.folder == layout.original.folder || layout.original.folder.empty()
                           || path == toQString(tilesetName) || QDir::isAbsolutePath(path);
        return stays ? path
                     : QDir(toQString(layout.folder))
                           .relativeFilePath(QDir(toQString(layout.original.folder)).filePath(path));
    };
    out << edited(*layout.original.text, original->map, edit);
    return {};
}

Fit recogniseXmlMap(const Sample& sample)
{
    return certainIf(hasTopElement(sample.text, u"map"),
                     Message::tr("its top element is not '%1'").arg("map"));
}

Fit recogniseJsonMap(const Sample& sample)
{
    const auto has = [&sample](std::string_view key) { return sample.text.contains(key); };
    return certainIf(isJson(sample.text) && has("\"tilewidth\"") && has("\"layers\"")
                         && has("\"orientation\""),
                     Message::tr("it is not a map of Tiled's in JSON"));
}

/// Draws a dark tile of bricks and a light one of floor.
std::string tilesetPicture()
{
    QImage image(2 * tilePixels, tilePixels, QImage::Format_RGB32);
    for (const auto [x, y] : cellsOf({tilePixels, tilePixels})) {
        const bool isMortar = y % 8 == 7 || (x + y / 8 * 8) % tilePixels == 3;
        image.setPixel(x, y, isMortar ? qRgb(0x1F, 0x27, 0x33) : qRgb(0x3C, 0x48, 0x5C));
        image.setPixel(x + tilePixels, y, x == 0 || y == 0 ? qRgb(0xE6, 0xE0, 0xD0) : qRgb(0xF5, 0xF1, 0xE6));
    }
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

} // namespace

std::vector<Message> lossesOfMap(Entries entries, const Layout& layout)
{
    const std::optional<ReadMap> original = originalOf(layout);
    if (!original || fitsInto(*original, std::get<Maze>(entries.front().board)))
        return {};
    std::vector<Message> losses;
    for (std::size_t index = 0; index < original->map.layers.size(); ++index) {
        if (index != original->walls.layers.front().index)
            losses.push_back(
                Message::tr("the layer %1").arg(inQuotes(original->map.layers[index].name.toStdString())));
    }
    std::ranges::copy(original->map.extras, std::back_inserter(losses));
    return losses;
}

const Format& tiledFormat()
{
    static const Format format{.name = "tmx",
                               .title = Message::tr("Tiled map"),
                               .kind = Kind::Maze,
                               .extensions = {"tmx"},
                               .recognise = recogniseXmlMap,
                               .read = readTiled,
                               .write = [](Entries entries, const Layout& layout,
                                           Output& out) { return writeMap(entries, layout, newXmlMap, out); },
                               .companionName = tilesetName,
                               .companionBytes = tilesetPicture,
                               .holdsOneBoard = true,
                               .isMarkup = true};
    return format;
}

const Format& tiledJsonFormat()
{
    static const Format format = [] {
        Format json = tiledFormat();
        json.name = "tmj";
        json.title = Message::tr("Tiled map in JSON");
        json.extensions = {"tmj"};
        json.recognise = recogniseJsonMap;
        json.write = [](Entries entries, const Layout& layout, Output& out) {
            return writeMap(entries, layout, newJsonMap, out);
        };
        return json;
    }();
    return format;
}

} // namespace gridwright
