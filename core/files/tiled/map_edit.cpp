#include "core/files/tiled/map_edit.h"

#include "core/support/messages.h"
#include "core/text/characters.h"

#include <QRegularExpression>

namespace gridwright {

namespace {

std::uint32_t usualTile(const MapWalls& walls, const Tiles& tiles, bool isSolid)
{
    std::map<std::uint32_t, int> counts{
        {isSolid && !walls.solidTiles.empty() ? *walls.solidTiles.begin() : 0, 0}};
    for (const std::uint32_t number : tiles.numbers) {
        if (walls.isSolid(number) == isSolid)
            ++counts[Tiles::withoutFlips(number)];
    }
    return std::ranges::max_element(counts, {}, &std::pair<const std::uint32_t, int>::second)->first;
}

void put(std::uint32_t number, Cell cell, MapEdit::Layer& layer)
{
    constexpr int chunkSide = 16;
    if (std::ranges::none_of(layer.chunks, [cell](CellRange chunk) { return chunk.contains(cell); }))
        layer.chunks.push_back(
            cellsOf({chunkSide, chunkSide}).movedBy({cell.x & -chunkSide, cell.y & -chunkSide}));
    if (!layer.tiles.area.contains(cell)) {
        const CellRange area = layer.tiles.area | layer.chunks.back();
        Tiles wider{area, std::vector<std::uint32_t>(area.size().area())};
        for (const Cell each : layer.tiles.area)
            wider[each] = layer.tiles.at(each);
        layer.tiles = std::move(wider);
    }
    layer.tiles[cell] = number;
}

void editTiles(const TileMap& map, const MapWalls& walls, const SolidGrid& before, const SolidGrid& after,
               MapEdit& edit)
{
    for (const MapWalls::Layer& layer : walls.layers) {
        const std::uint32_t wall = usualTile(walls, layer.tiles, true);
        const std::uint32_t floor = usualTile(walls, layer.tiles, false);
        for (const Cell cell : cellsOf(after.size)) {
            const bool becomesSolid = after.solid.test(cell);
            // A new wall goes into the first layer, and an old one goes from all that have it.
            const bool changes = becomesSolid ? &layer == walls.layers.data() && !walls.grid.solid.test(cell)
                                              : walls.isSolid(layer.tiles.at(cell + layer.shift));
            if (becomesSolid == before.solid.test(cell) || !changes)
                continue;
            if (!edit.layers.contains(layer.index)) {
                edit.layers[layer.index].tiles = layer.tiles;
                std::ranges::transform(map.layers[layer.index].chunks,
                                       std::back_inserter(edit.layers[layer.index].chunks),
                                       &TileMap::Chunk::area);
            }
            put(becomesSolid ? wall : floor, cell + layer.shift, edit.layers[layer.index]);
        }
    }
}

void editMarks(const TileMap& map, const MapWalls& walls, const SolidGrid& before, const SolidGrid& after,
               MapEdit& edit)
{
    const auto pixelsOf = [&map](Cell tiles) {
        return QPointF(tiles.x * map.tileSize.width(), tiles.y * map.tileSize.height());
    };
    for (const bool isStart : {true, false}) {
        const auto marksOf = [isStart](const SolidGrid& grid) {
            if (!isStart)
                return std::set(grid.goals.begin(), grid.goals.end());
            return grid.start ? std::set{*grid.start} : std::set<Cell>();
        };
        const std::set<Cell> old = marksOf(before);
        const std::set<Cell> wanted = marksOf(after);
        std::vector<Cell> added;
        std::ranges::set_difference(wanted, old, std::back_inserter(added));
        for (std::size_t index = 0; index < map.marks.size() && wanted != old; ++index) {
            const std::optional<Cell> at = walls.marks[index];
            if (map.marks[index].isStart != isStart || !at || (old.contains(*at) && wanted.contains(*at)))
                continue;
            edit.marks[index] = std::nullopt;
            if (!added.empty()) {
                edit.marks[index] = map.marks[index].stated + pixelsOf(added.back() - *at);
                added.pop_back();
            }
        }
        const MapWalls::Layer& layer = walls.layers.front();
        for (const Cell cell : added)
            edit.newMarks.push_back(
                {isStart ? "start" : "goal",
                 map.layers[layer.index].offset + pixelsOf(cell + layer.shift) + pixelsOf({1, 1}) / 2});
    }
}

QString withAttribute(QString tag, const QString& name, const std::function<QString(const QString&)>& change)
{
    const QRegularExpressionMatch old =
        QRegularExpression(R"(\s)" + name + R"(\s*=\s*(["'])(.*?)\1)").match(tag);
    return old.hasMatch() ? tag.replace(old.capturedStart(2), old.capturedLength(2), change(old.captured(2)))
                          : tag;
}

QString withNumber(QString tag, const QString& name, double number)
{
    return withAttribute(std::move(tag), name,
                         [number](const QString& /*old*/) { return QString::number(number, 'g', 12); });
}

QString textOfChunk(const TileMap::Layer& layer, const Tiles& tiles, CellRange chunk)
{
    if (layer.encoding == "base64")
        return "\n   " + packedTiles(tiles, chunk, layer.compression) + "\n  ";
    QString text;
    for (const Cell cell : chunk) {
        if (layer.encoding.isEmpty())
            text += QString("\n   <tile gid=\"%1\"/>").arg(tiles.at(cell));
        else
            text += (cell.x == chunk.first.x ? "\n" : "") + QString::number(tiles.at(cell))
                    + (cell == chunk.last ? "" : ",");
    }
    return text + '\n';
}

QString textOfLayer(const TileMap& map, const TileMap::Layer& layer, const MapEdit::Layer& edited)
{
    if (!map.isInfinite)
        return textOfChunk(layer, edited.tiles, edited.chunks.front());
    QString text;
    for (const CellRange chunk : edited.chunks)
        text += QString("\n   <chunk x=\"%1\" y=\"%2\" width=\"%3\" height=\"%4\">")
                    .arg(chunk.first.x)
                    .arg(chunk.first.y)
                    .arg(chunk.size().width)
                    .arg(chunk.size().height)
                + textOfChunk(layer, edited.tiles, chunk) + "</chunk>";
    return text + "\n  ";
}

} // namespace

MapEdit editOfMap(const TileMap& map, const MapWalls& walls, const SolidGrid& before, const SolidGrid& after)
{
    MapEdit edit;
    editTiles(map, walls, before, after, edit);
    editMarks(map, walls, before, after, edit);
    return edit;
}

std::string editedXml(std::string_view text, const TileMap& map, const MapEdit& edit)
{
    QString xml = toQString(trimmed(text));
    std::vector<std::pair<TextRange, QString>> changes;
    const auto textAt = [&xml](TextRange range) { return xml.sliced(range.start, range.end - range.start); };

    changes.reserve(edit.layers.size() + edit.marks.size() + map.references.size());
    for (const auto& [index, layer] : edit.layers)
        changes.emplace_back(map.layers[index].content, textOfLayer(map, map.layers[index], layer));
    for (const auto& [index, at] : edit.marks) {
        const TileMap::Mark& mark = map.marks[index];
        if (at)
            changes.emplace_back(mark.tag,
                                 withNumber(withNumber(textAt(mark.tag), "x", at->x()), "y", at->y()));
        else
            changes.emplace_back(TextRange{xml.lastIndexOf('>', mark.tag.start) + 1, mark.end}, "");
    }
    for (const TextRange tag : map.references) {
        const auto isTaken = [tag](const auto& change) {
            return change.first.start <= tag.start && tag.start < change.first.end;
        };
        if (std::ranges::none_of(changes, isTaken))
            changes.emplace_back(tag,
                                 withAttribute(textAt(tag), "(?:source|template)", [&edit](QString path) {
                                     const QString moved = edit.pathFrom(path.replace("&amp;", "&"));
                                     return moved.toHtmlEscaped();
                                 }));
    }
    if (!edit.newMarks.empty()) {
        int id = map.lastId;
        QString objects;
        for (const auto& [name, at] : edit.newMarks)
            objects += QString(" <object id=\"%1\" name=\"%2\" x=\"%3\" y=\"%4\"><point/></object>\n ")
                           .arg(++id)
                           .arg(name)
                           .arg(at.x(), 0, 'g', 12)
                           .arg(at.y(), 0, 'g', 12);
        // The layer is hidden, because Tiled would draw its pins over the walls.
        if (!map.endOfMarks)
            objects = QString(" <objectgroup id=\"%1\" name=\"Marks\" visible=\"0\">\n %2</objectgroup>\n")
                          .arg(++id)
                          .arg(objects);
        const qsizetype place = map.endOfMarks.value_or(xml.lastIndexOf("</map"));
        changes.emplace_back(TextRange{place, place}, objects);
        changes.emplace_back(
            map.tag, withNumber(withNumber(textAt(map.tag), "nextobjectid", id + 1), "nextlayerid", id + 1));
    }

    std::ranges::sort(changes, std::greater(), [](const auto& change) { return change.first.start; });
    for (const auto& [range, replacement] : changes)
        xml.replace(range.start, range.end - range.start, replacement);
    return xml.toStdString() + '\n';
}

} // namespace gridwright
