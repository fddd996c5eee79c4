#include "core/files/tiled/json_map.h"

#include "core/files/json.h"
#include "core/support/messages.h"
#include "core/text/characters.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamWriter>

namespace gridwright {

namespace {

class XmlOfJson {
public:
    explicit XmlOfJson(QByteArray& text) : m_xml(&text) {}

    void write(const QString& kind, const QJsonObject& object)
    {
        m_xml.writeStartElement(kind);
        for (const char* name :
             {"orientation", "infinite", "width",  "height",  "tilewidth", "tileheight", "nextobjectid",
              "nextlayerid", "name",     "id",     "gid",     "x",         "y",          "offsetx",
              "offsety",     "firstgid", "source", "columns", "margin",    "spacing",    "type",
              "class",       "value"}) {
            if (const QJsonValue value = object[name]; value.isBool() || value.isDouble() || value.isString())
                m_xml.writeAttribute(name, value.toVariant().toString());
        }
        writeProperties(object[kind == "property" ? "value" : "properties"]);
        if (object.contains("image"))
            write("image", {{"source", object["image"]}});
        if (object.contains("objectgroup"))
            write("objectgroup", object["objectgroup"].toObject());
        for (const auto& [list, each] :
             {std::pair("tilesets", "tileset"), {"tiles", "tile"}, {"objects", "object"}}) {
            for (const auto& item : object[list].toArray())
                write(each, item.toObject());
        }
        writeOldTiles(object);
        writePolygon(object["polygon"].toArray());
        for (const auto& layer : object["layers"].toArray())
            write(kindOfLayer(layer.toObject()["type"].toString()), layer.toObject());
        if (kind == "layer")
            writeData(object);
        else if (kind == "chunk")
            writeTiles(object["data"]);
        m_xml.writeEndElement();
    }

private:
    static QString kindOfLayer(const QString& type)
    {
        if (type == "tilelayer")
            return "layer";
        return type == "group" || type == "objectgroup" ? type : "imagelayer";
    }

    /// The members of a class, and all properties before Tiled 1.2, stand in an object by their names.
    void writeProperties(const QJsonValue& properties)
    {
        for (const auto& property : properties.toArray())
            write("property", property.toObject());
        const QJsonObject byName = properties.toObject();
        for (const QString& name : byName.keys())
            write("property", {{"name", name}, {"value", byName[name]}});
    }

    void writeOldTiles(const QJsonObject& tileset)
    {
        const QJsonObject properties = tileset["tileproperties"].toObject();
        for (const QString& id : properties.keys())
            write("tile", {{"id", id}, {"properties", properties[id]}});
        const QJsonObject tiles = tileset["tiles"].toObject();
        for (const QString& id : tiles.keys())
            write("tile", {{"id", id}, {"objectgroup", tiles[id]["objectgroup"]}});
    }

    void writePolygon(const QJsonArray& points)
    {
        QStringList pairs;
        for (const auto& point : points)
            pairs << QString("%1,%2").arg(point[u"x"].toDouble()).arg(point[u"y"].toDouble());
        if (!pairs.isEmpty()) {
            m_xml.writeEmptyElement("polygon");
            m_xml.writeAttribute("points", pairs.join(' '));
        }
    }

    void writeData(const QJsonObject& layer)
    {
        m_xml.writeStartElement("data");
        m_xml.writeAttribute("encoding", layer["encoding"].toString("csv"));
        m_xml.writeAttribute("compression", layer["compression"].toString());
        for (const auto& chunk : layer["chunks"].toArray())
            write("chunk", chunk.toObject());
        writeTiles(layer["data"]);
        m_xml.writeEndElement();
    }

    void writeTiles(const QJsonValue& data)
    {
        QString text = data.toString();
        for (const auto& number : data.toArray())
            text += QString::number(number.toInteger(-1)) + ',';
        m_xml.writeCharacters(text);
    }

    QXmlStreamWriter m_xml;
};

class JsonEditor {
public:
    JsonEditor(const TileMap& map, const MapEdit& edit) : m_map(map), m_edit(edit) {}

    QJsonObject edited(QJsonObject object)
    {
        for (const char* key : {"source", "image", "template"}) {
            if (object.value(key).isString())
                object[key] = m_edit.pathFrom(object[key].toString());
        }
        if (object.value("type") == "tilelayer")
            editTiles(object, m_layers++);
        for (const QString& list : QStringList{"tilesets", "tiles", "layers", "objects"}) {
            if (!object.value(list).isArray())
                continue;
            QJsonArray items;
            for (const auto& item : object[list].toArray()) {
                QJsonObject each = edited(item.toObject());
                if (list != "objects" || keepsObject(each, m_objects++))
                    items << each;
            }
            object[list] = items;
        }
        return object;
    }

private:
    void editTiles(QJsonObject& layer, std::size_t index) const
    {
        if (!m_edit.layers.contains(index))
            return;
        const MapEdit::Layer& changed = m_edit.layers.at(index);
        const auto dataOf = [&](CellRange chunk) -> QJsonValue {
            if (m_map.layers[index].encoding == "base64")
                return QString(packedTiles(changed.tiles, chunk, m_map.layers[index].compression));
            QJsonArray numbers;
            for (const Cell cell : chunk)
                numbers << qint64{changed.tiles.at(cell)};
            return numbers;
        };
        if (!m_map.isInfinite) {
            layer["data"] = dataOf(changed.chunks.front());
            return;
        }
        QJsonArray chunks;
        for (const CellRange chunk : changed.chunks)
            chunks << QJsonObject{{"x", chunk.first.x},
                                  {"y", chunk.first.y},
                                  {"width", chunk.size().width},
                                  {"height", chunk.size().height},
                                  {"data", dataOf(chunk)}};
        layer["chunks"] = chunks;
    }

    bool keepsObject(QJsonObject& object, int ordinal) const
    {
        const auto change = std::ranges::find(
            m_edit.marks, ordinal, [this](const auto& mark) { return m_map.marks[mark.first].ordinal; });
        if (change == m_edit.marks.end())
            return true;
        if (change->second) {
            object["x"] = change->second->x();
            object["y"] = change->second->y();
        }
        return change->second.has_value();
    }

    const TileMap& m_map;
    const MapEdit& m_edit;
    std::size_t m_layers = 0;
    int m_objects = 0;
};

} // namespace

bool isJson(std::string_view text)
{
    return trimmed(text).starts_with('{');
}

Result<std::string> asXml(std::string_view text, const QString& top)
{
    if (!isJson(text))
        return std::string(text);
    QJsonParseError error;
    const QJsonDocument json =
        QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text)), &error);
    if (json.isNull())
        return Source(text).error(
            text.substr(std::min(static_cast<std::size_t>(error.offset), text.size()), 0),
            Message::tr("this is not valid JSON: %1").arg(toMessage(error.errorString())));
    QByteArray xml;
    XmlOfJson(xml).write(top, json.object());
    return xml.toStdString();
}

std::string editedJson(std::string_view text, const TileMap& map, const MapEdit& edit)
{
    QJsonObject json = JsonEditor(map, edit).edited(
        QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text))).object());
    if (!edit.newMarks.empty()) {
        int id = map.lastId;
        QJsonArray objects;
        for (const auto& [name, at] : edit.newMarks)
            objects << QJsonObject{{"id", ++id},      {"name", name}, {"point", true},
                                   {"visible", true}, {"x", at.x()},  {"y", at.y()}};
        json["layers"] = json["layers"].toArray()
                         << QJsonObject{{"type", "objectgroup"}, {"id", ++id},       {"name", "Marks"},
                                        {"opacity", 1},          {"visible", false}, {"objects", objects}};
        json["nextobjectid"] = json["nextlayerid"] = id + 1;
    }
    return jsonText(json).toStdString() + '\n';
}

} // namespace gridwright
