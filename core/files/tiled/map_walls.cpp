#include "core/files/tiled/map_walls.h"

#include "core/grid/limits.h"
#include "core/support/messages.h"
#include "core/text/characters.h"

#include <QRegularExpression>

#include <cmath>

namespace gridwright {

namespace {

using Solidity = TileMap::Solidity;
using TileCounts = std::map<std::uint32_t, int>;

class WallFinder {
public:
    WallFinder(const TileMap& map, Source& source)
        : m_map(map), m_source(source), m_said(source.layout().cells)
    {
    }

    Result<MapWalls> find()
    {
        if (m_map.layers.empty())
            return failure(Message::tr("the map has no layer of tiles"));
        for (const auto step : {&WallFinder::decode, &WallFinder::chooseLayers, &WallFinder::chooseTiles}) {
            if (const Status done = (this->*step)(); !done)
                return failure(done);
        }
        if (m_said.wall.empty() && m_said.layer.empty() && !m_source.tileChoices().isGuessed)
            doubtWhatIsPassedOver();
        offerChoices();
        fillGrid();
        return std::move(m_walls);
    }

private:
    Status decode()
    {
        if (const Status size = checkSize(m_map); !size)
            return size;
        std::optional<CellRange> used;
        for (const TileMap::Layer& layer : m_map.layers) {
            Result<Tiles> tiles = tilesOf(layer);
            if (!tiles)
                return failure(tiles);
            for (const Cell cell : m_map.isInfinite ? tiles->area : cellsOf({})) {
                if (tiles->at(cell) != 0)
                    used = used.value_or(CellRange{cell, cell}) | CellRange{cell, cell};
            }
            m_all.push_back({m_all.size(), std::move(*tiles)});
        }
        m_area = m_map.isInfinite ? used.value_or(cellsOf({1, 1})) : cellsOf(m_map.size);
        if (std::max(m_area.size().width, m_area.size().height) > 2 * limits::mazeSide + 1
            || m_area.size().area() * m_all.size() > limits::fileBytes)
            return m_source.mazeTooLarge({});
        for (const MapWalls::Layer& layer : m_all) {
            TileCounts& counts = m_counts.emplace_back();
            for (const Cell cell : m_area)
                ++counts[Tiles::withoutFlips(layer.tiles.at(cell))];
        }
        return {};
    }

    int tilesWith(Solidity solidity, std::size_t layer) const
    {
        int sum = 0;
        for (const auto& [tile, count] : m_counts[layer])
            sum += m_map.solidities.contains(tile) && m_map.solidities.at(tile) == solidity ? count : 0;
        return sum;
    }

    bool isLayerOfWalls(std::size_t index) const
    {
        static const QRegularExpression wallName(
            "(?i)wall(?!paper)|colli|solid|obstacl|block|maze|стен|лабиринт");
        return m_map.layers[index].isSaidSolid || m_map.layers[index].name.contains(wallName);
    }

    Status chooseLayers()
    {
        std::vector<std::size_t> chosen;
        const auto chooseAll = [&](auto test) {
            for (std::size_t index = 0, before = chosen.size(); before == 0 && index < m_all.size();
                 ++index) {
                if (test(index))
                    chosen.push_back(index);
            }
        };
        if (!m_said.layer.empty()) {
            chooseAll(
                [this](std::size_t index) { return m_map.layers[index].name == toQString(m_said.layer); });
            if (chosen.empty())
                return failure(Message::tr("the map has no layer %1; it has %2")
                                   .arg(inQuotes(m_said.layer))
                                   .arg(commaList(m_map.layers, [](const TileMap::Layer& layer) {
                                       return inQuotes(layer.name.toStdString());
                                   })));
        }
        // In a map of ours, other layers only decorate.
        chooseAll([this](std::size_t index) {
            return !m_map.form.isEmpty() && m_map.layers[index].name == "Walls";
        });
        chooseAll([this](std::size_t index) {
            return m_said.wall.empty() && tilesWith(Solidity::Solid, index) > 0;
        });
        chooseAll([this](std::size_t index) {
            return m_map.layers[index].isSaidSolid
                   || m_map.layers[index].name.contains("colli", Qt::CaseInsensitive);
        });
        chooseAll([this](std::size_t index) { return isLayerOfWalls(index) && m_counts[index].size() > 1; });
        if (chosen.empty()) {
            const auto rankOf = [](const TileCounts& counts) {
                return std::pair(counts.size() > 1, counts.size() > 1 && counts.contains(0));
            };
            chosen.push_back(
                static_cast<std::size_t>(std::ranges::max_element(m_counts, {}, rankOf) - m_counts.begin()));
            if (m_all.size() > 1 && !m_said.wall.empty())
                m_source.warn({Message::tr("of the map's layers, only %1 is read")
                                   .arg(inQuotes(m_map.layers[chosen.front()].name.toStdString()))});
        }
        std::ranges::stable_sort(chosen, std::greater(),
                                 [this](std::size_t index) { return tilesWith(Solidity::Solid, index); });
        for (const std::size_t index : chosen)
            m_walls.layers.push_back(std::move(m_all[index]));
        return {};
    }

    int chosenTilesWith(Solidity solidity) const
    {
        int sum = 0;
        for (const MapWalls::Layer& layer : m_walls.layers)
            sum += tilesWith(solidity, layer.index);
        return sum;
    }

    Status takeNamedTiles()
    {
        for (const std::string_view word : wordsOf(m_said.wall, 10'000, ", ")) {
            if (toInt(word).value_or(-1) < 0)
                return failure(Message::tr("found %1; expected %2")
                                   .arg(inQuotes(word))
                                   .arg(Message::tr("the number of a tile")));
            m_walls.solidTiles.insert(static_cast<std::uint32_t>(*toInt(word)));
        }
        return {};
    }

    std::uint32_t commonestOnBorder() const
    {
        const CellRange inside{m_area.first + Cell{1, 1}, m_area.last - Cell{1, 1}};
        TileCounts counts;
        for (const Cell cell : m_area) {
            if (!inside.contains(cell))
                ++counts[Tiles::withoutFlips(m_walls.layers.front().tiles.at(cell))];
        }
        return std::ranges::max_element(counts, {}, &TileCounts::value_type::second)->first;
    }

    void doubt(Message what)
    {
        for (const Diagnostic& warning : m_map.warnings)
            m_source.warn(warning);
        m_source.warn({std::move(what), {}, Diagnostic::Topic::OtherReading});
        m_source.tileChoices().isGuessed = true;
    }

    Status chooseTiles()
    {
        if (!m_said.wall.empty())
            return takeNamedTiles();
        if (chosenTilesWith(Solidity::AtSides) > 0)
            return failure(
                Message::tr(
                    "the map's tiles have walls on their sides, and only a tile that is a whole wall can be read"),
                Diagnostic::Topic::UnknownCell);

        for (const auto& [tile, solidity] : m_map.solidities) {
            if (solidity == Solidity::Solid)
                m_walls.solidTiles.insert(tile);
        }
        if (chosenTilesWith(Solidity::Solid) > 0 || (!m_map.form.isEmpty() && !m_walls.solidTiles.empty())) {
            if (chosenTilesWith(Solidity::Partly) > 0)
                doubt(Message::tr("tiles that collide only along an edge are read as free"));
            else if (!m_map.warnings.empty())
                doubt(Message::tr("the tiles of that tileset are read as free"));
            return {};
        }

        const std::size_t first = m_walls.layers.front().index;
        const std::string layerName = inQuotes(m_map.layers[first].name.toStdString());
        m_walls.solidTiles.clear();
        if (!m_counts[first].contains(0) || !m_map.form.isEmpty()) {
            m_walls.layers.resize(1);
            m_walls.solidTiles = {commonestOnBorder()};
            doubt(
                Message::tr(
                    "the map does not say what is solid, so tile %1 of the layer %2 is taken, which fills most of the border")
                    .arg(*m_walls.solidTiles.begin())
                    .arg(layerName));
            return {};
        }
        for (const MapWalls::Layer& layer : m_walls.layers) {
            for (const auto& [tile, count] : m_counts[layer.index])
                m_walls.solidTiles.insert(tile);
        }
        m_walls.solidTiles.erase(0);
        if (!isLayerOfWalls(first))
            doubt(Message::tr("the map does not say what is solid, so every tile of the layer %1 is taken")
                      .arg(layerName));
        return {};
    }

    void doubtWhatIsPassedOver()
    {
        if (m_map.hasSolidObjects)
            m_source.warn({Message::tr("the map's objects for collision are not read; only tiles are")});
        for (std::size_t index = 0; index < m_counts.size(); ++index) {
            const bool isRead = std::ranges::count(m_walls.layers, index, &MapWalls::Layer::index) > 0;
            if (!isRead && isLayerOfWalls(index) && m_counts[index].size() > 1)
                m_source.warn({Message::tr("the layer %1 is not read, because others say what is solid")
                                   .arg(inQuotes(m_map.layers[index].name.toStdString()))});
        }
    }

    void offerChoices()
    {
        TileChoices& choices = m_source.tileChoices();
        for (const TileMap::Layer& layer : m_map.layers)
            choices.layers.push_back(layer.name.toStdString());
        choices.layer = choices.layers[m_walls.layers.front().index];
        for (const auto& [number, count] : m_counts[m_walls.layers.front().index]) {
            TileChoices::Tile& tile = choices.tiles.emplace_back(number, count, m_walls.isSolid(number));
            const auto set = std::ranges::find_if(
                m_map.tilesets.rbegin(), m_map.tilesets.rend(),
                [&tile](const TileMap::Tileset& each) { return each.first <= tile.number; });
            if (set == m_map.tilesets.rend() || set->columns < 1
                || std::max({set->tileSize.width(), set->tileSize.height(), set->spacing, set->columns})
                       > 4096)
                continue;
            const auto place = static_cast<int>(std::min<std::uint32_t>(number - set->first, 100'000));
            tile.picture = set->picture.toStdString();
            tile.pixels =
                cellsOf({set->tileSize.width(), set->tileSize.height()})
                    .movedBy({set->margin + place % set->columns * (set->tileSize.width() + set->spacing),
                              set->margin + place / set->columns * (set->tileSize.height() + set->spacing)});
        }
    }

    Cell tileAt(QPointF pixel) const
    {
        const auto whole = [](double tiles) {
            return std::abs(tiles) < 1e8 ? static_cast<int>(std::floor(tiles)) : -100'000'000;
        };
        return {whole(pixel.x() / m_map.tileSize.width()), whole(pixel.y() / m_map.tileSize.height())};
    }

    void fillGrid()
    {
        SolidGrid& grid = m_walls.grid = {m_area.size(), BitPlane(m_area.size())};
        const QPointF origin = m_map.layers[m_walls.layers.front().index].offset;
        for (MapWalls::Layer& layer : m_walls.layers) {
            layer.shift =
                m_area.first
                + tileAt(origin - m_map.layers[layer.index].offset + QRectF({}, m_map.tileSize).center());
            for (const Cell cell : cellsOf(grid.size)) {
                if (m_walls.isSolid(layer.tiles.at(cell + layer.shift)))
                    grid.solid.set(cell, true);
            }
        }
        for (const TileMap::Mark& mark : m_map.marks) {
            const Cell cell = tileAt(mark.middle - origin) - m_area.first;
            const bool counts = grid.size.contains(cell) && (!mark.isStart || !grid.start);
            m_walls.marks.push_back(counts ? std::optional(cell) : std::nullopt);
            if (counts && mark.isStart)
                grid.start = cell;
            else if (counts)
                grid.goals.push_back(cell);
        }
        if (!m_map.form.isEmpty())
            grid.form =
                m_map.form == "lattice" && !hasHole() ? SolidGrid::Form::Lattice : SolidGrid::Form::Cells;
    }

    /// Thin walls cannot show a post that was erased from the middle of a wall, nor a side from a solid cell.
    bool hasHole()
    {
        const SolidGrid& grid = m_walls.grid;
        const auto isSolid = [&grid](Cell cell) { return grid.size.contains(cell) && grid.solid.test(cell); };
        for (const Cell cell : cellsOf(grid.size)) {
            const auto around = std::ranges::count_if(
                allDirections, [&](Direction way) { return isSolid(neighbour(cell, way)); });
            const bool isInLine = around == 2 && isSolid(cell + Cell{1, 0}) == isSolid(cell - Cell{1, 0});
            if (cell.x % 2 == cell.y % 2
                && (cell.x % 2 == 0 ? !isSolid(cell) && isInLine : isSolid(cell) && around < 4)) {
                m_source.warn(
                    {Message::tr(
                         "thin walls cannot show the tile in column %1 and row %2, so each tile is read as a cell")
                         .arg(cell.x)
                         .arg(cell.y)});
                return true;
            }
        }
        return false;
    }

    const TileMap& m_map;
    Source& m_source;
    const CellReading& m_said;
    std::vector<MapWalls::Layer> m_all;
    std::vector<TileCounts> m_counts;
    CellRange m_area;
    MapWalls m_walls;
};

} // namespace

Result<MapWalls> wallsOfMap(const TileMap& map, Source& source)
{
    return WallFinder(map, source).find();
}

SolidGrid tilesOfMaze(const Maze& maze, bool isLattice, bool keepsAllPosts)
{
    const Size size = isLattice ? Size{2 * maze.size().width + 1, 2 * maze.size().height + 1} : maze.size();
    const auto fromTop = [size](Cell at) { return Cell{at.x, size.height - 1 - at.y}; };
    const auto positionOf = [&](Cell cell) { return fromTop(isLattice ? cell + cell + Cell{1, 1} : cell); };
    SolidGrid grid{size, BitPlane(size), maze.marks().start.transform(positionOf)};
    std::ranges::transform(maze.marks().goals, std::back_inserter(grid.goals), positionOf);
    for (const Cell cell : maze.cells())
        grid.solid.set(positionOf(cell), maze.isSolid(cell));
    for (const Cell corner : cellsOf(isLattice ? maze.corners() : Size{})) {
        grid.solid.set(fromTop(corner + corner), keepsAllPosts || maze.wallsAt(corner) > 0);
        for (const Line line : bothLines) {
            if (const Wall wall{corner, line}; !maze.pointsOutside(wall))
                grid.solid.set(fromTop(corner + wall.end()), maze.has(wall));
        }
    }
    return grid;
}

} // namespace gridwright
