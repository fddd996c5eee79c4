#include "core/files/tile_map.h"

#include "core/files/xml.h"
#include "core/grid/limits.h"
#include "core/support/messages.h"
#include "core/text/characters.h"

#include <QSizeF>
#include <QtEndian>

#include <zlib.h>

#include <charconv>

namespace gridwright {
namespace {

using Tiles = std::vector<std::uint32_t>;

class MapParser {
public:
    explicit MapParser(std::string_view text) : m_xml(xmlReaderOf(text)) {}

    Result<TileMap> parse()
    {
        const Status header = m_xml->readNextStartElement() ? readHeader() : checkWellFormed(*m_xml);
        if (!header)
            return failure(header);
        for (QStringList parents{"map"}; !m_xml->atEnd();) {
            if (m_xml->readNext() == QXmlStreamReader::StartElement) {
                readElement(parents.constLast());
                parents << m_xml->name().toString();
            } else if (m_xml->isEndElement())
                parents.removeLast();
            else if (m_xml->isCharacters() && !m_map.layers.empty() && parents.endsWith("data"))
                m_map.layers.back().data += m_xml->text().toLatin1();
        }
        const Status whole = checkWellFormed(*m_xml);
        return whole ? Result<TileMap>(std::move(m_map)) : failure(whole);
    }

private:
    QString attribute(const char* name) const
    {
        return m_xml->attributes().value(QLatin1String(name)).toString();
    }

    Status readHeader()
    {
        if (attribute("orientation") != "orthogonal")
            return errorAt(*m_xml,
                           Message::tr("the map's orientation is %1; only an orthogonal map can be a maze")
                               .arg(inQuotes(attribute("orientation").toStdString())));
        if (attribute("infinite") == "1")
            return errorAt(*m_xml,
                           Message::tr("the map is infinite; turn that off under Map Properties in Tiled"));
        m_map.size = {attribute("width").toInt(), attribute("height").toInt()};
        m_tileSize = {attribute("tilewidth").toDouble(), attribute("tileheight").toDouble()};
        if (std::min(m_map.size.width, m_map.size.height) < 1)
            return errorAt(*m_xml, Message::tr("the map has no width or no height"));
        if (m_map.size.area() > limits::fileBytes / sizeof(std::uint32_t))
            return errorAt(*m_xml,
                           Message::tr("a layer of this map would inflate past the limit for a file, %1 MiB")
                               .arg(limits::fileMebibytes),
                           Diagnostic::Topic::Limit);
        if (const int most = 2 * limits::mazeSide + 1; std::max(m_map.size.width, m_map.size.height) > most)
            return errorAt(*m_xml, Message::tr("the map has more than %1 tiles a side").arg(most),
                           Diagnostic::Topic::Limit);
        return {};
    }

    void readElement(const QString& parent)
    {
        const QStringView name = m_xml->name();
        if (name == u"layer") {
            m_map.layers.push_back({attribute("name"), {}, {}, {}, static_cast<int>(m_xml->lineNumber())});
        } else if (name == u"data" && parent == "layer") {
            m_map.layers.back().encoding = attribute("encoding");
            m_map.layers.back().compression = attribute("compression");
        } else if (name == u"tile" && parent == "data" && !m_map.layers.empty()) {
            m_map.layers.back().data += QByteArray::number(attribute("gid").toUInt()) + ',';
        } else if (name == u"tileset") {
            m_firstTile = attribute("firstgid").toUInt();
            m_map.hasMore |= attribute("name") != "gridwright";
        } else if (name == u"tile") {
            m_tile = m_firstTile + attribute("id").toUInt();
        } else if (name == u"properties") {
            m_owner = parent;
        } else if (name == u"property") {
            readProperty();
        } else if (name == u"object") {
            readObject();
        }
        m_map.hasMore |= name == u"imagelayer" || m_map.layers.size() > 1;
    }

    void readProperty()
    {
        if (m_owner == "tile" && attribute("name") == "solid" && attribute("value") == "true")
            m_map.solidTiles.insert(m_tile);
        else if (m_owner == "map" && attribute("name") == "gridwright")
            m_map.form = attribute("value");
        else
            m_map.hasMore = true;
    }

    void readObject()
    {
        // An object that is a tile stands on its lower edge, and any other hangs from its upper one.
        const double x = (attribute("x").toDouble() + attribute("width").toDouble() / 2) / m_tileSize.width();
        const double y = (attribute("y").toDouble()
                          + attribute("height").toDouble() / (attribute("gid").isEmpty() ? 2 : -2))
                         / m_tileSize.height();
        const bool isOnMap = x >= 0 && y >= 0 && x < m_map.size.width && y < m_map.size.height;
        const QString name = isOnMap ? attribute("name").toLower() : QString();
        if (name == "start" && !m_map.start)
            m_map.start = Cell{static_cast<int>(x), static_cast<int>(y)};
        else if (name == "goal")
            m_map.goals.push_back({static_cast<int>(x), static_cast<int>(y)});
        else
            m_map.hasMore = true;
    }

    std::unique_ptr<QXmlStreamReader> m_xml;
    TileMap m_map;
    QSizeF m_tileSize;
    std::uint32_t m_firstTile = 1;
    std::uint32_t m_tile = 0;
    /// The element whose properties are being read.
    QString m_owner;
};

Result<Tiles> tilesOfCsv(const QByteArray& data, std::size_t count)
{
    Tiles tiles;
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
Result<Tiles> inflated(QByteArray data, std::size_t count)
{
    constexpr int zlibOrGzip = 32 + MAX_WBITS;
    constexpr std::size_t mostGrowth = 1032;
    Tiles tiles(std::min(count, mostGrowth * static_cast<std::size_t>(data.size())) + 1);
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

Result<Tiles> decoded(const TileMap::Layer& layer, std::size_t count)
{
    if (layer.encoding != "base64")
        return tilesOfCsv(layer.data, count);
    QByteArray bytes = QByteArray::fromBase64(layer.data);
    if (layer.compression == "zlib" || layer.compression == "gzip")
        return inflated(std::move(bytes), count);
    if (!layer.compression.isEmpty())
        return failure(
            Message::tr("it is compressed with %1; choose CSV or zlib under Map Properties in Tiled")
                .arg(inQuotes(layer.compression.toStdString())));
    Tiles tiles(static_cast<std::size_t>(bytes.size()) / sizeof(std::uint32_t));
    qFromLittleEndian<std::uint32_t>(bytes.constData(), std::ssize(tiles), tiles.data());
    return tiles;
}

} // namespace

Result<TileMap> parseTileMap(std::string_view text)
{
    return MapParser(text).parse();
}

Result<Tiles> tilesOf(const TileMap::Layer& layer, Size size)
{
    Result<Tiles> tiles = decoded(layer, size.area());
    if (tiles && tiles->size() != size.area())
        tiles =
            failure(Message::tr("it does not have the map's %1×%2 tiles").arg(size.width).arg(size.height));
    if (!tiles)
        return Failure(Diagnostic{Message::tr("the layer %1 cannot be read: %2")
                                      .arg(inQuotes(layer.name.toStdString()))
                                      .arg(tiles.error().message),
                                  {layer.line, 1},
                                  tiles.error().topic});
    for (std::uint32_t& tile : *tiles)
        tile &= 0x0FFFFFFF;
    return tiles;
}

} // namespace gridwright
