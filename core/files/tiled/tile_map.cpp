#include "core/files/tiled/tile_map.h"

#include "core/files/files.h"
#include "core/files/tiled/json_map.h"
#include "core/files/xml.h"
#include "core/support/messages.h"
#include "core/text/characters.h"

#include <QDir>
#include <QPolygonF>
#include <QRegularExpression>

namespace gridwright {

namespace {

using Solidity = TileMap::Solidity;

/// Tiled has no property of its own for this, and these are the names that games give theirs.
std::optional<Solidity> solidityOfProperty(const QString& name, const QString& value)
{
    static const QRegularExpression solid(
        "(?i)^(is_?)?(solid|colli(de|des|dable|sion|der)|block(ed|ing|s|er)?|wall|obstacle|impassable|стена)$");
    static const QRegularExpression free("(?i)^(is_?)?(walkable|passable)$");
    static const QRegularExpression side(
        "(?i)^(solid|colli|block|wall).*(up|down|left|right|top|bottom|north|south|east|west)$");
    const bool isTrue = value.compare("true", Qt::CaseInsensitive) == 0 || value == "1";
    if (isTrue ? name.contains(solid) : name.contains(free) && (value == "false" || value == "0"))
        return Solidity::Solid;
    return isTrue && name.contains(side) ? std::optional(Solidity::AtSides) : std::nullopt;
}

class MapParser {
public:
    /// A tileset of its own file is parsed into the map that names it.
    MapParser(std::string_view text, QString folder, TileMap& map)
        : m_text(toQString(trimmed(text))), m_xml(m_text), m_folder(std::move(folder)), m_map(map)
    {
    }

    Status parse()
    {
        constexpr qsizetype deepest = 100;
        for (Status state; !m_xml.atEnd();) {
            if (m_xml.readNext() == QXmlStreamReader::StartElement) {
                if (m_open.size() > deepest)
                    return errorAt(m_xml, Message::tr("the map's groups stand within each other too deep"),
                                   Diagnostic::Topic::Limit);
                const QPointF offset =
                    (m_open.isEmpty() ? QPointF() : m_open.back().offset) + pointOf("offsetx", "offsety");
                m_open.push_back({m_xml.name().toString(), attribute("name"), offset});
                if (state = startElement(); !state)
                    return state;
            } else if (m_xml.isEndElement()) {
                endElement();
                m_open.pop_back();
            } else if (m_xml.isCharacters() && isInTiles()) {
                m_map.layers.back().chunks.back().data += m_xml.text().toLatin1();
            }
        }
        return checkWellFormed(m_xml);
    }

private:
    struct Element {
        QString kind;
        QString name;
        QPointF offset;
        bool isMark = false;
    };

    QString attribute(const char* name) const
    {
        return m_xml.attributes().value(QLatin1String(name)).toString();
    }
    int wholeOf(const char* name) const
    {
        return std::clamp(attribute(name).toInt(), -100'000'000, 100'000'000);
    }
    QPointF pointOf(const char* x, const char* y) const
    {
        return {attribute(x).toDouble(), attribute(y).toDouble()};
    }
    TextRange tag() const
    {
        return {m_text.lastIndexOf('<', m_xml.characterOffset() - 1), m_xml.characterOffset()};
    }
    bool isWithin(const char* kind) const
    {
        return std::ranges::count(m_open, QLatin1String(kind), &Element::kind) > 0;
    }
    bool isInLayer() const { return isWithin("layer") && !isWithin("tileset"); }
    bool isInTiles() const
    {
        return isInLayer() && isWithin(m_map.isInfinite ? "chunk" : "data")
               && !m_map.layers.back().chunks.empty();
    }

    void addExtra(Message what)
    {
        constexpr std::size_t mostNamed = 12;
        if (m_map.extras.size() < mostNamed && std::ranges::count(m_map.extras, what) == 0)
            m_map.extras.push_back(std::move(what));
    }

    Status startElement()
    {
        const QString kind = m_open.back().kind;
        if (kind == "map")
            return readHeader();
        if ((kind == "tileset" || kind == "image") && !attribute("source").isEmpty() && isWithin("map"))
            m_map.references.push_back(tag());
        if (kind == "object" && !attribute("template").isEmpty() && isWithin("map"))
            m_map.references.push_back(tag());
        m_map.lastId = std::max(m_map.lastId, isWithin("tileset") ? 0 : wholeOf("id"));

        if (kind == "tileset")
            readTileset();
        else if (isWithin("tileset"))
            readPartOfTileset(kind);
        else if (kind == "layer")
            m_map.layers.push_back(
                {attribute("name"), m_open.back().offset, static_cast<int>(m_xml.lineNumber())});
        else if (isInLayer())
            readPartOfLayer(kind);
        else if (kind == "object")
            readObject();
        else if (kind == "imagelayer")
            addExtra(Message::tr("the layer %1").arg(inQuotes(attribute("name").toStdString())));
        else if (kind == "property" && attribute("name") == "gridwright")
            m_map.form = attribute("value");
        else if (kind == "property")
            addExtra(Message::tr("the property %1").arg(inQuotes(attribute("name").toStdString())));
        return {};
    }

    void endElement()
    {
        const Element& element = m_open.back();
        if (element.kind == "data" && isInLayer())
            m_map.layers.back().content.end = tag().start;
        else if (element.isMark)
            m_map.marks.back().end = tag().end;
        else if (element.kind == "object" && isWithin("tileset"))
            judgeShape();
        else if (element.kind == "objectgroup" && element.name == "Marks" && element.offset.isNull()
                 && m_text[tag().start + 1] == '/')
            m_map.endOfMarks = tag().start;
    }

    Status readHeader()
    {
        if (attribute("orientation") != "orthogonal")
            return errorAt(m_xml,
                           Message::tr("the map's orientation is %1; only an orthogonal map can be a maze")
                               .arg(inQuotes(attribute("orientation").toStdString())));
        m_map.tag = tag();
        m_map.isInfinite = attribute("infinite") == "1" || attribute("infinite") == "true";
        m_map.size = {wholeOf("width"), wholeOf("height")};
        m_map.tileSize = QSizeF(wholeOf("tilewidth"), wholeOf("tileheight")).expandedTo({1, 1});
        m_map.lastId = std::max(wholeOf("nextobjectid"), wholeOf("nextlayerid"));
        if (!m_map.isInfinite && std::min(m_map.size.width, m_map.size.height) < 1)
            return errorAt(m_xml, Message::tr("the map has no width or no height"));
        return {};
    }

    void readTileset()
    {
        if (isWithin("map"))
            m_map.tilesets.push_back({attribute("firstgid").toUInt()});
        if (m_map.tilesets.empty())
            return;
        const QString source = attribute("source");
        if (isWithin("map") && attribute("name") != "gridwright")
            addExtra(Message::tr("the tileset %1")
                         .arg(inQuotes((source.isEmpty() ? attribute("name") : source).toStdString())));
        m_map.tilesets.back() = {m_map.tilesets.back().first,
                                 {},
                                 {wholeOf("tilewidth"), wholeOf("tileheight")},
                                 wholeOf("columns"),
                                 wholeOf("margin"),
                                 wholeOf("spacing")};
        if (source.isEmpty() || !isWithin("map"))
            return;
        if (const Status read = readTilesetFile(source); !read)
            m_map.warnings.push_back({Message::tr("the tileset %1 is not read: %2")
                                          .arg(inQuotes(source.toStdString()))
                                          .arg(read.error().message)});
    }

    Status readTilesetFile(const QString& source)
    {
        constexpr qint64 mostBytes = 32 << 20;
        const QFileInfo file(QDir(m_folder), source);
        // Asking Windows about a path on the network would already log on to that computer.
        if (m_folder.isEmpty() || QDir::fromNativeSeparators(source).startsWith("//") || !file.isFile())
            return failure(Message::tr("there is no such file beside the map"));
        if (m_tilesetBytes += std::max<qint64>(file.size(), 1 << 16); m_tilesetBytes > mostBytes)
            return failure(Message::tr("the tilesets take more than the limit, 32 MiB"));
        const Result<DecodedText> text = readFileText(file.filePath());
        const Result<std::string> xml = text ? asXml(text->utf8, "tileset") : failure(text);
        if (xml && !hasTopElement(*xml, u"tileset"))
            return failure(Message::tr("its top element is not '%1'").arg("tileset"));
        return xml ? MapParser(*xml, file.path(), m_map).parse() : failure(xml);
    }

    void setSolidity(Solidity solidity)
    {
        Solidity& known = m_map.solidities.try_emplace(m_tile, solidity).first->second;
        known = std::min(known, solidity);
    }

    void readPartOfTileset(const QString& kind)
    {
        if (m_map.tilesets.empty())
            return;
        if (kind == "image" && !isWithin("tile") && !m_folder.isEmpty()
            && !QDir::fromNativeSeparators(attribute("source")).startsWith("//")) {
            m_map.tilesets.back().picture = QDir(m_folder).filePath(attribute("source"));
        } else if (kind == "tile") {
            m_tile = m_map.tilesets.back().first + attribute("id").toUInt();
            if (solidityOfProperty(attribute("type") + attribute("class"), "true") == Solidity::Solid)
                setSolidity(Solidity::Solid);
        } else if (kind == "property" && isWithin("tile")) {
            if (const std::optional<Solidity> solidity =
                    solidityOfProperty(attribute("name"), attribute("value")))
                setSolidity(*solidity);
        } else if (kind == "object") {
            m_shape = {pointOf("x", "y"), pointOf("x", "y") + pointOf("width", "height")};
        } else if (kind == "polygon" || kind == "polyline") {
            QPolygonF points;
            for (const QString& point : attribute("points").split(' '))
                points << m_shape.topLeft()
                              + QPointF(point.section(',', 0, 0).toDouble(),
                                        point.section(',', 1).toDouble());
            m_shape = points.boundingRect();
        }
    }

    /// A shape of the collision editor fills a cell unless it keeps to the tile's edge.
    void judgeShape()
    {
        if (m_map.tilesets.empty() || !isWithin("tile") || m_shape.isNull())
            return;
        const QSize own = m_map.tilesets.back().tileSize;
        const QRectF tile({}, own.isEmpty() ? m_map.tileSize : QSizeF(own));
        const QRectF middle =
            tile - QMarginsF(tile.width(), tile.height(), tile.width(), tile.height()) * 0.4;
        setSolidity(m_shape.intersects(middle) ? Solidity::Solid : Solidity::Partly);
    }

    void readPartOfLayer(const QString& kind)
    {
        TileMap::Layer& layer = m_map.layers.back();
        if (kind == "data") {
            layer.encoding = attribute("encoding");
            layer.compression = attribute("compression");
            layer.content.start = tag().end;
            if (!m_map.isInfinite)
                layer.chunks = {{cellsOf(m_map.size)}};
        } else if (kind == "chunk" && m_map.isInfinite) {
            layer.chunks.push_back(
                {cellsOf({wholeOf("width"), wholeOf("height")}).movedBy({wholeOf("x"), wholeOf("y")})});
        } else if (kind == "tile" && isInTiles()) {
            layer.chunks.back().data += QByteArray::number(attribute("gid").toUInt()) + ',';
        } else if (kind == "property") {
            layer.isSaidSolid =
                layer.isSaidSolid
                || solidityOfProperty(attribute("name"), attribute("value")) == Solidity::Solid;
            addExtra(Message::tr("the property %1").arg(inQuotes(attribute("name").toStdString())));
        }
    }

    void readObject()
    {
        const QString name = attribute("name").toLower();
        // An object that is a tile stands on its lower edge, and any other hangs from its upper one.
        const QPointF half(attribute("width").toDouble() / 2,
                           attribute("height").toDouble() / (attribute("gid").isEmpty() ? 2 : -2));
        m_open.back().isMark = name == "start" || name == "goal";
        if (m_open.back().isMark)
            m_map.marks.push_back({name == "start", m_open.back().offset + pointOf("x", "y") + half,
                                   pointOf("x", "y"), m_objects, tag()});
        else
            addExtra(Message::tr("the objects of the layer %1")
                         .arg(inQuotes(m_open.value(m_open.size() - 2).name.toStdString())));
        const QString kinds = m_open.value(m_open.size() - 2).name + attribute("type") + attribute("class");
        m_map.hasSolidObjects =
            m_map.hasSolidObjects || (!m_open.back().isMark && kinds.contains("colli", Qt::CaseInsensitive));
        ++m_objects;
    }

    QString m_text;
    QXmlStreamReader m_xml;
    QString m_folder;
    TileMap& m_map;
    QList<Element> m_open;
    std::uint32_t m_tile = 0;
    QRectF m_shape;
    int m_objects = 0;
    qint64 m_tilesetBytes = 0;
};

} // namespace

Result<TileMap> parseTileMap(std::string_view text, const QString& folder)
{
    const Result<std::string> xml = asXml(text, "map");
    if (!xml)
        return failure(xml);
    TileMap map;
    Status parsed = MapParser(*xml, folder, map).parse();
    // The lines of the XML that JSON was turned into mean nothing to the user.
    if (isJson(text)) {
        for (TileMap::Layer& layer : map.layers)
            layer.line = 0;
        if (!parsed)
            parsed.error().place = {};
    }
    return parsed ? Result<TileMap>(std::move(map)) : failure(parsed);
}

} // namespace gridwright
