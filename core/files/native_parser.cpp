#include "core/files/native_format.h"
#include "core/files/rapid_json.h"
#include "core/grid/limits.h"
#include "core/text/characters.h"

#include <QJsonArray>

namespace gridwright {

namespace {

Message causeOf(rapidjson::ParseErrorCode code)
{
    switch (code) {
    case rapidjson::kParseErrorObjectMissName: return Message::tr("expected a name in quotes");
    case rapidjson::kParseErrorObjectMissColon: return Message::tr("expected a colon");
    case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket:
    case rapidjson::kParseErrorArrayMissCommaOrSquareBracket:
        return Message::tr("expected a comma or a closing bracket");
    case rapidjson::kParseErrorStringMissQuotationMark: return Message::tr("a quote is not closed");
    case rapidjson::kParseErrorDocumentRootNotSingular:
        return Message::tr("more text follows the last brace");
    default: return Message::tr("this value cannot be read");
    }
}

// NOLINTBEGIN(readability-identifier-naming): RapidJSON chooses the names of a handler's functions.
class DocumentParser : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, DocumentParser> {
public:
    DocumentParser(std::string_view text, Source& source, const BoardObjects& take)
        : m_text(text), m_source(source), m_take(take), m_stream(text.data(), text.size())
    {
    }

    Result<QJsonObject> parse()
    {
        const rapidjson::ParseResult parsed =
            rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(m_stream, *this);
        if (!m_status)
            return failure(m_status);
        if (!parsed)
            return m_source.error(firstCharacter(m_text.substr(parsed.Offset())),
                                  Message::tr("this is not valid JSON: %1").arg(causeOf(parsed.Code())));
        return m_top;
    }

    bool Null() { return add(QJsonValue::Null); }
    bool Bool(bool value) { return add(value); }
    bool RawNumber(const char* digits, rapidjson::SizeType length, bool /*isCopy*/)
    {
        return add(QByteArrayView(digits, length).toDouble());
    }
    bool String(const char* text, rapidjson::SizeType length, bool /*isCopy*/)
    {
        return add(QString::fromUtf8(text, length));
    }
    bool Key(const char* name, rapidjson::SizeType length, bool /*isCopy*/)
    {
        m_open.back().key = QString::fromUtf8(name, length);
        return true;
    }
    bool StartArray() { return checkIsNoBoard() && descend(); }
    bool StartObject() { return descend(); }
    bool EndArray(rapidjson::SizeType /*count*/) { return add(ascend().items); }
    bool EndObject(rapidjson::SizeType /*count*/)
    {
        Open closed = ascend();
        if (m_open.empty()) {
            m_top = closed.members;
            return true;
        }
        if (!isAmongBoards())
            return add(closed.members);
        m_take(std::move(closed.members), spanning(closed.bracket, lastByte()));
        return m_source.proceedTo(lastByte()) && (++m_boards <= limits::boards || refuse(tooManyBoards()));
    }

private:
    /// A list or an object whose closing bracket has not come yet.
    struct Open {
        std::string_view bracket;
        QJsonArray items{};
        QJsonObject members{};
        QString key{};
    };

    bool add(const QJsonValue& value)
    {
        if (!checkIsNoBoard())
            return false;
        if (Open& open = m_open.back(); open.bracket == "[")
            open.items.append(value);
        else
            open.members.insert(open.key, value);
        return true;
    }

    bool descend()
    {
        m_open.push_back({lastByte()});
        return m_open.size() <= limits::bracketDepth || refuse(m_source.nestedTooDeep(lastByte()));
    }

    Open ascend()
    {
        Open closed = std::move(m_open.back());
        m_open.pop_back();
        return closed;
    }

    bool isAmongBoards() const { return m_open.size() == 2 && m_open.front().key == u"boards"; }
    bool checkIsNoBoard()
    {
        return !isAmongBoards()
               || refuse(m_source.error(lastByte(), Message::tr("expected a board in braces")));
    }
    std::string_view lastByte() const { return m_text.substr(m_stream.Tell() - 1, 1); }
    bool refuse(Failure why) { return (m_status = std::move(why)).has_value(); }

    std::string_view m_text;
    Source& m_source;
    const BoardObjects& m_take;
    rapidjson::MemoryStream m_stream;
    std::vector<Open> m_open;
    QJsonObject m_top;
    std::size_t m_boards = 0;
    Status m_status;
};
// NOLINTEND(readability-identifier-naming)

} // namespace

Result<QJsonObject> parseDocument(Source& source, const BoardObjects& take)
{
    // A Markdown fence around the JSON is skipped.
    std::string_view text = source.text().substr(std::min(source.text().find('{'), source.text().size()));
    if (trimmed(text).ends_with("```"))
        text = text.substr(0, text.rfind("```"));
    return DocumentParser(text, source, take).parse();
}

} // namespace gridwright
