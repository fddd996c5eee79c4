#include "core/files/tiled/tile_data.h"

#include "core/grid/limits.h"
#include "core/text/characters.h"

#include <QtEndian>

#include <zlib.h>

#include <charconv>

namespace gridwright {

namespace {

using TileNumbers = std::vector<std::uint32_t>;

Result<TileNumbers> tilesOfCsv(const QByteArray& data, std::size_t count)
{
    TileNumbers tiles;
    for (std::string_view rest(data.constData(), static_cast<std::size_t>(data.size()));
         tiles.size() <= count;) {
        const std::string_view word = takeWord(rest, ", \t\r\n");
        if (word.empty())
            break;
        if (const auto [end, error] = std::from_chars(word.begin(), word.end(), tiles.emplace_back());
            error != std::errc() || end != word.end())
            return failure(Message::tr("found %1; expected %2")
                               .arg(inQuotes(word))
                               .arg(Message::tr("the number of a tile")));
    }
    return tiles;
}

/// Stops one tile past the map's size, so that a small file cannot take much memory. `qUncompress` has no
/// such limit.
Result<TileNumbers> inflated(QByteArray data, std::size_t count)
{
    constexpr int zlibOrGzip = 32 + MAX_WBITS;
    constexpr std::size_t mostGrowth = 1032;
    TileNumbers tiles(std::min(count, mostGrowth * static_cast<std::size_t>(data.size())) + 1);
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(data.data());
    stream.avail_in = static_cast<uInt>(data.size());
    stream.next_out = reinterpret_cast<Bytef*>(tiles.data());
    stream.avail_out = static_cast<uInt>(std::span(tiles).size_bytes());
    const int outcome = inflateInit2(&stream, zlibOrGzip) == Z_OK ? inflate(&stream, Z_FINISH) : Z_MEM_ERROR;
    inflateEnd(&stream);
    if (stream.avail_out == 0)
        return failure(Message::tr("its tiles inflate past the size of the map"), Diagnostic::Topic::Limit);
    if (outcome != Z_STREAM_END)
        return failure(Message::tr("its compressed tiles are damaged"));
    tiles.resize(stream.total_out / sizeof(std::uint32_t));
    qFromLittleEndian<std::uint32_t>(tiles.data(), std::ssize(tiles), tiles.data());
    return tiles;
}

Result<TileNumbers> numbersOf(const QByteArray& data, const TileMap::Layer& layer, std::size_t count)
{
    if (layer.encoding != "base64")
        return tilesOfCsv(data, count);
    QByteArray bytes = QByteArray::fromBase64(data);
    if (layer.compression == "zlib" || layer.compression == "gzip")
        return inflated(std::move(bytes), count);
    if (!layer.compression.isEmpty())
        return failure(
            Message::tr("it is compressed with %1; choose CSV or zlib under Map Properties in Tiled")
                .arg(inQuotes(layer.compression.toStdString())));
    TileNumbers tiles(static_cast<std::size_t>(bytes.size()) / sizeof(std::uint32_t));
    qFromLittleEndian<std::uint32_t>(bytes.constData(), std::ssize(tiles), tiles.data());
    return tiles;
}

CellRange areaOf(const TileMap::Layer& layer)
{
    CellRange area = layer.chunks.empty() ? cellsOf({}) : layer.chunks.front().area;
    for (const TileMap::Chunk& chunk : layer.chunks)
        area = area | chunk.area;
    return area;
}

} // namespace

Status checkSize(const TileMap& map)
{
    std::size_t tiles = 0;
    for (const TileMap::Layer& layer : map.layers) {
        std::size_t inChunks = 0;
        for (const TileMap::Chunk& chunk : layer.chunks) {
            if (chunk.area.isEmpty())
                return failure(Message::tr("the map has no width or no height"));
            inChunks += std::min(chunk.area.size().area(), limits::fileBytes);
        }
        const Size size = areaOf(layer).size();
        if (tiles += std::max(inChunks, size.area()); tiles > limits::fileBytes / sizeof(std::uint32_t))
            return failure(
                Message::tr("the layers of this map would inflate past the limit for a file, %1 MiB")
                    .arg(limits::fileMebibytes),
                Diagnostic::Topic::Limit);
        if (const int most = 2 * limits::mazeSide + 1; std::max(size.width, size.height) > most)
            return failure(Message::tr("the map has more than %1 tiles a side").arg(most),
                           Diagnostic::Topic::Limit);
    }
    return {};
}

Result<Tiles> tilesOf(const TileMap::Layer& layer)
{
    Tiles tiles{areaOf(layer), {}};
    for (const auto& [area, data] : layer.chunks) {
        Result<TileNumbers> numbers = numbersOf(data, layer, area.size().area());
        if (numbers && numbers->size() != area.size().area())
            numbers = failure(Message::tr("it does not have the map's %1×%2 tiles")
                                  .arg(area.size().width)
                                  .arg(area.size().height));
        if (!numbers)
            return Failure(Diagnostic{Message::tr("the layer %1 cannot be read: %2")
                                          .arg(inQuotes(layer.name.toStdString()))
                                          .arg(numbers.error().message),
                                      {layer.line, 1},
                                      numbers.error().topic});
        tiles.numbers.resize(tiles.area.size().area());
        for (auto number = numbers->begin(); const Cell cell : area)
            tiles[cell] = *number++;
    }
    return tiles;
}

QByteArray packedTiles(const Tiles& tiles, CellRange part, const QString& compression)
{
    QByteArray bytes;
    for (const Cell cell : part) {
        const std::uint32_t number = qToLittleEndian(tiles.at(cell));
        bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
    }
    if (compression.isEmpty())
        return bytes.toBase64();

    z_stream stream{};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + (compression == "gzip" ? 16 : 0), 8,
                 Z_DEFAULT_STRATEGY);
    QByteArray packed(static_cast<qsizetype>(deflateBound(&stream, static_cast<uLong>(bytes.size()))), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return packed.first(static_cast<qsizetype>(stream.total_out)).toBase64();
}

} // namespace gridwright
