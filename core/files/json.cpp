#include "core/files/json.h"

#include "core/files/rapid_json.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>

namespace gridwright {

// NOLINTBEGIN(readability-identifier-naming): RapidJSON chooses the names of a stream's members.
struct JsonStream {
    using Ch = char;

    void Put(char c) const { out << c; }
    static void Flush() {}

    Output& out;
};
// NOLINTEND(readability-identifier-naming)

struct JsonWriter::Writers {
    JsonStream stream;
    Layout layout;
    rapidjson::Writer<JsonStream> oneLine{stream};
    rapidjson::PrettyWriter<JsonStream> indented{stream};
};

JsonWriter::JsonWriter(Output& out, Layout layout) : m_writers(new Writers{{out}, layout})
{
    m_writers->indented.SetIndent(' ', 1);
}

JsonWriter::~JsonWriter() = default;

void JsonWriter::use(const auto& write)
{
    if (m_writers->layout == Layout::OneLine)
        write(m_writers->oneLine);
    else
        write(m_writers->indented);
}

JsonWriter& JsonWriter::key(std::string_view name)
{
    string(name);
    return *this;
}

void JsonWriter::value(const QJsonValue& value)
{
    auto& writer = m_writers->oneLine;
    if (m_writers->layout == Layout::Indented) {
        const std::string text = jsonText(value).toStdString();
        m_writers->indented.RawValue(text.data(), text.size(), rapidjson::kObjectType);
    } else if (value.isObject()) {
        object([this, members = value.toObject()] {
            for (auto each = members.begin(); each != members.end(); ++each)
                member(each.key().toStdString(), each.value());
        });
    } else if (value.isArray()) {
        list([this, items = value.toArray()] {
            for (const auto& item : items)
                this->value(item);
        });
    } else if (value.isString()) {
        string(value.toString().toStdString());
    } else if (value.isBool()) {
        writer.Bool(value.toBool());
    } else if (!value.isDouble() || !std::isfinite(value.toDouble())) {
        writer.Null();
    } else if (static_cast<double>(value.toInteger()) == value.toDouble()) {
        writer.Int64(value.toInteger());
    } else {
        writer.Double(value.toDouble());
    }
}

void JsonWriter::object(const Fill& fill)
{
    use([](auto& writer) { writer.StartObject(); });
    fill();
    use([](auto& writer) { writer.EndObject(); });
}

void JsonWriter::list(const Fill& fill)
{
    use([](auto& writer) { writer.StartArray(); });
    fill();
    use([](auto& writer) { writer.EndArray(); });
}

void JsonWriter::number(int number)
{
    use([number](auto& writer) { writer.Int(number); });
}

void JsonWriter::string(std::string_view utf8)
{
    use([utf8](auto& writer) { writer.String(utf8.data(), static_cast<rapidjson::SizeType>(utf8.size())); });
}

QByteArray jsonText(const QJsonValue& value)
{
    return QByteArray::fromStdString(collect([&value](Output& out) { JsonWriter(out).value(value); }));
}

} // namespace gridwright
