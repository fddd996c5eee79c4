#include "core/files/formats.h"
#include "core/files/tile_map.h"
#include "core/files/xml.h"
#include "core/formats/collector.h"
#include "core/maze/formats/cell_drawing.h"
#include "core/maze/formats/cell_grid.h"
#include "core/support/messages.h"
#include "core/text/characters.h"
#include "core/text/output.h"

#include <QBuffer>
#include <QImage>
#include <QRegularExpression>

#include <map>

namespace gridwright {
namespace {

using TileList = std::vector<std::uint32_t>;

constexpr int tilePixels = 16;

/// Takes the layer that the user names. Otherwise it goes by a name such as Walls, then by having empty
/// tiles, and then by having more than one kind of tile.
Result<const TileMap::Layer*> layerToRead(const TileMap& map, const std::string& wanted)
{
    static const QRegularExpression wallName("wall(?!paper)|colli|solid|obstacl|block|maze|стен|лабиринт",
                                             QRegularExpression::CaseInsensitiveOption);
    if (map.layers.empty())
        return failure(Message::tr("the map has no layer of tiles"));
    const auto named = std::ranges::find_if(map.layers, [&](const TileMap::Layer& layer) {
        return wanted.empty() ? layer.name.contains(wallName) : layer.name == toQString(wanted);
    });
    if (named != map.layers.end())
        return &*named;
    if (!wanted.empty())
        return failure(Message::tr("the map has no layer %1; it has %2")
                           .arg(inQuotes(wanted))
                           .arg(commaList(map.layers, [](const TileMap::Layer& layer) {
                               return inQuotes(layer.name.toStdString());
                           })));

    const auto rankOf = [&map](const TileMap::Layer& layer) {
        const TileList tiles = tilesOf(layer, map.size).value_or(TileList());
        const bool isMixed = std::ranges::adjacent_find(tiles, std::not_equal_to()) != tiles.end();
        return std::pair(isMixed, isMixed && std::ranges::count(tiles, 0) > 0);
    };
    // Each layer that is compared must be inflated, which takes long in a large map.
    const std::size_t mostCompared = std::clamp<std::size_t>(16'000'000 / map.size.area(), 1, 8);
    return &*std::ranges::max_element(std::span(map.layers).first(std::min(map.layers.size(), mostCompared)),
                                      {}, rankOf);
}

std::uint32_t commonestOnBorder(const TileList& tiles, Size size)
{
    const CellRange inside{{1, 1}, {size.width - 2, size.height - 2}};
    std::map<std::uint32_t, int> counts;
    for (const Cell at : cellsOf(size)) {
        if (!inside.contains(at))
            ++counts[tiles[size.indexOf(at)]];
    }
    return std::ranges::max_element(counts, {}, &std::pair<const std::uint32_t, int>::second)->first;
}

Result<std::set<std::uint32_t>> solidTilesOf(const TileMap& map, const TileList& tiles, Source& source)
{
    std::map<std::uint32_t, int> counts;
    for (const std::uint32_t tile : tiles)
        ++counts[tile];
    std::set<std::uint32_t> solid;
    for (const std::string_view word : wordsOf(source.layout().cells.wall, 10'000, ", ")) {
        if (toInt(word).value_or(-1) < 0)
            return failure(Message::tr("found %1; expected %2")
                               .arg(inQuotes(word))
                               .arg(Message::tr("the number of a tile")));
        solid.insert(static_cast<std::uint32_t>(*toInt(word)));
    }
    const bool isUnsaid = source.layout().cells.wall.empty();
    const bool isGuessed =
        isUnsaid
        && std::ranges::none_of(map.solidTiles,
                                [&counts](std::uint32_t tile) { return counts.contains(tile); })
        && map.form.isEmpty();
    if (isUnsaid)
        solid =
            isGuessed && !counts.contains(0) ? std::set{commonestOnBorder(tiles, map.size)} : map.solidTiles;
    for (const auto& [tile, count] : counts) {
        if (isGuessed && counts.contains(0) && tile != 0)
            solid.insert(tile);
        source.tileChoices().tiles.push_back({tile, count, solid.contains(tile)});
    }
    if (counts.size() > 2 && !counts.contains(0) && isGuessed)
        source.warn(
            {Message::tr("tile %1 is read as solid, because it fills most of the border").arg(*solid.begin()),
             {},
             Diagnostic::Topic::OtherReading});
    return solid;
}

Fit recogniseTiled(const Sample& sample)
{
    return certainIf(hasTopElement(sample.text, u"map"),
                     Message::tr("its top element is not '%1'").arg("map"));
}

Status readTiled(Collector& collector)
{
    Source& source = collector.source();
    const Result<TileMap> map = parseTileMap(source.text());
    const Result<const TileMap::Layer*> layer =
        map ? layerToRead(*map, source.layout().cells.layer) : failure(map);
    const Result<TileList> tiles = layer ? tilesOf(**layer, map->size) : failure(layer);
    const Result<std::set<std::uint32_t>> solid = tiles ? solidTilesOf(*map, *tiles, source) : failure(tiles);
    if (!solid)
        return failure(solid);

    source.tileChoices().layer = (*layer)->name.toStdString();
    for (const TileMap::Layer& each : map->layers)
        source.tileChoices().layers.push_back(each.name.toStdString());
    if (map->layers.size() > 1 && source.layout().cells.layer.empty())
        source.warn(
            {Message::tr("of the map's layers, only %1 is read").arg(inQuotes(source.tileChoices().layer))});
    if (map->hasMore)
        source.leaveOut(Leftover::Spelling);

    SolidGrid grid{map->size, BitPlane(map->size), map->start, map->goals};
    for (const Cell at : cellsOf(map->size))
        grid.solid.set(at, solid->contains((*tiles)[map->size.indexOf(at)]));
    if (!map->form.isEmpty())
        grid.form = map->form == "lattice" ? SolidGrid::Form::Lattice : SolidGrid::Form::Cells;
    Result<Maze> maze = readSolidGrid(grid, source);
    return maze ? collector.add({std::move(*maze)}, {}) : failure(maze);
}

void writeObjects(const Marks& marks, const CellDrawing& drawing, Output& out)
{
    int id = 0;
    const auto write = [&](std::string_view name, Cell cell) {
        const Cell at = drawing.positionOf(cell);
        out << "  <object id=\"" << ++id << "\" name=\"" << name << "\" x=\""
            << at.x * tilePixels + tilePixels / 2 << "\" y=\"" << at.y * tilePixels + tilePixels / 2
            << "\"><point/></object>\n";
    };
    // The layer is hidden, because Tiled would draw its pins over the walls.
    out << " <objectgroup id=\"2\" name=\"Marks\" visible=\"0\">\n";
    if (marks.start)
        write("start", *marks.start);
    for (const Cell goal : marks.goals)
        write("goal", goal);
    out << " </objectgroup>\n";
}

Status writeTiled(Entries entries, const Layout& layout, Output& out)
{
    const auto& maze = std::get<Maze>(entries.front().board);
    CellDrawing drawing(maze, {.isCellPerCharacter = layout.isCellPerCharacter}, {"1", "2", "", ""});
    drawing.fillsSolidCells = true;
    const std::string size = "width=\"" + std::to_string(drawing.size().width) + "\" height=\""
                             + std::to_string(drawing.size().height) + '"';
    out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        << R"(<map version="1.8" orientation="orthogonal" renderorder="right-down" )" << size
        << R"( tilewidth="16" tileheight="16" infinite="0" nextlayerid="3" nextobjectid=")"
        << static_cast<int>(maze.marks().goals.size()) + 2 << "\">\n"
        << R"( <properties><property name="gridwright" value=")"
        << (drawing.isLattice() ? "lattice" : "cells") << "\"/></properties>\n"
        << R"( <tileset firstgid="1" name="gridwright" tilewidth="16" tileheight="16" tilecount="2" columns="2">)"
        << '\n'
        << R"(  <image source=")" << tilesetName << R"(" width="32" height="16"/>)" << '\n'
        << R"(  <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>)"
        << "\n </tileset>\n"
        << R"( <layer id="1" name="Walls" )" << size << ">\n  <data encoding=\"csv\">";
    for (const Cell at : cellsOf(drawing.size())) {
        if (!out.isOpen())
            break;
        out << (at == Cell() ? "" : ",") << (at.x == 0 ? "\n" : "") << drawing.at(at);
    }
    out << "\n</data>\n </layer>\n";
    if (maze.marks().start || !maze.marks().goals.empty())
        writeObjects(maze.marks(), drawing, out);
    out << "</map>\n";
    return {};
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

const Format& tiledFormat()
{
    static const Format format{.name = "tmx",
                               .title = Message::tr("Tiled map"),
                               .kind = Kind::Maze,
                               .extensions = {"tmx"},
                               .recognise = recogniseTiled,
                               .read = readTiled,
                               .write = writeTiled,
                               .companionName = tilesetName,
                               .companionBytes = tilesetPicture,
                               .holdsOneBoard = true,
                               .isMarkup = true};
    return format;
}

} // namespace gridwright
