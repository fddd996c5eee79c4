#include "core/files/native_outline.h"

#include "core/files/rapid_json.h"
#include "core/grid/limits.h"
#include "core/support/messages.h"
#include "core/text/characters.h"

#include <QJsonDocument>

namespace gridwright {
namespace {

Failure notJson(std::string_view where, const QJsonParseError& error, const Source& source)
{
    return source.error(firstCharacter(where),
                        Message::tr("this is not valid JSON: %1").arg(toMessage(error.errorString())));
}

/// Notes where each board stands while RapidJSON streams through the text, which Qt's parser cannot do.
// NOLINTBEGIN(readability-identifier-naming): RapidJSON chooses the names of a handler's functions.
class BoardFinder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, BoardFinder> {
public:
    BoardFinder(std::string_view text, const Source& source)
        : m_text(text), m_source(source), m_stream(text.data(), text.size())
    {
    }

    /// A syntax error only ends the search. Qt then finds it in the rest of the text, and words it.
    Result<std::vector<std::string_view>> find()
    {
        rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag | rapidjson::kParseStopWhenDoneFlag>(
            m_stream, *this);
        return m_status ? Result<std::vector<std::string_view>>(std::move(m_boards)) : failure(m_status);
    }

    bool Default()
    {
        return !isInBoards() || refuse(m_source.error(lastByte(), Message::tr("expected a board in braces")));
    }
    bool Key(const char* name, rapidjson::SizeType length, bool /*isCopy*/)
    {
        m_isBoardsKey = m_depth == 1 ? std::string_view(name, length) == "boards" : m_isBoardsKey;
        return true;
    }
    bool StartArray() { return Default() && descend(); }
    bool EndArray(rapidjson::SizeType /*count*/) { return --m_depth >= 0; }
    bool StartObject()
    {
        m_start = isInBoards() ? lastByte() : m_start;
        return descend();
    }
    bool EndObject(rapidjson::SizeType /*count*/)
    {
        --m_depth;
        if (isInBoards())
            m_boards.push_back(spanning(m_start, lastByte()));
        return m_boards.size() <= limits::boards || refuse(tooManyBoards());
    }

private:
    bool isInBoards() const { return m_depth == 2 && m_isBoardsKey; }
    std::string_view lastByte() const { return m_text.substr(m_stream.Tell() - 1, 1); }
    bool descend() { return ++m_depth <= limits::bracketDepth || refuse(m_source.nestedTooDeep(lastByte())); }
    bool refuse(Failure why) { return (m_status = std::move(why)).has_value(); }

    std::string_view m_text;
    const Source& m_source;
    rapidjson::MemoryStream m_stream;
    std::vector<std::string_view> m_boards;
    Status m_status;
    std::string_view m_start;
    int m_depth = 0;
    bool m_isBoardsKey = false;
};
// NOLINTEND(readability-identifier-naming)

} // namespace

Result<QJsonObject> parseObject(std::string_view text, const Source& source)
{
    QJsonParseError error;
    const QJsonDocument parsed =
        QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text)), &error);
    if (error.error != QJsonParseError::NoError)
        return notJson(
            text.substr(std::min(static_cast<std::size_t>(std::max(error.offset - 1, 0)), text.size())),
            error, source);
    return parsed.object();
}

Result<NativeOutline> outlineOf(const Source& source)
{
    // A Markdown fence around the JSON is skipped.
    std::string_view text = source.text().substr(std::min(source.text().find('{'), source.text().size()));
    if (trimmed(text).ends_with("```"))
        text = text.substr(0, text.rfind("```"));
    Result<std::vector<std::string_view>> boards = BoardFinder(text, source).find();
    if (!boards)
        return failure(boards);

    // The header is the text with a 0 in the place of all boards.
    const std::string_view before(text.begin(), boards->empty() ? text.end() : boards->front().begin());
    const std::string_view after(boards->empty() ? text.end() : boards->back().end() - 1, text.end());
    std::string header = std::string(before).append(after);
    if (!boards->empty())
        header[before.size()] = '0';
    QJsonParseError error;
    const QJsonDocument parsed =
        QJsonDocument::fromJson(QByteArray::fromRawData(header.data(), std::ssize(header)), &error);
    if (error.error == QJsonParseError::NoError)
        return NativeOutline{parsed.object(), std::move(*boards)};
    const auto offset = static_cast<std::size_t>(std::max(error.offset - 1, 0));
    return notJson(offset < before.size() ? before.substr(offset)
                                          : after.substr(std::min(offset - before.size(), after.size())),
                   error, source);
}

} // namespace gridwright
