#include "ui/files/native_outline.h"

#include "core/grid/limits.h"
#include "core/text/characters.h"
#include "ui/support/messages.h"

#include <QJsonDocument>

namespace gridwright {
namespace {

/// The index just past the closing quote of the string that starts at `at`.
std::size_t endOfString(std::string_view text, std::size_t at)
{
    for (++at; at < text.size() && text[at] != '"' && text[at] != '\n'; ++at)
        at += text[at] == '\\' ? 1U : 0U;
    return std::min(at + 1, text.size());
}

Failure notJson(std::string_view where, const QJsonParseError& error, const Source& source)
{
    return source.error(firstCharacter(where),
                        Message::tr("this is not valid JSON: %1").arg(toMessage(error.errorString())));
}

Result<std::vector<std::string_view>> findBoards(std::string_view text, const Source& source)
{
    std::vector<std::string_view> boards;
    std::string_view key;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        const bool isInBoards = depth == 2 && key == "\"boards\"";
        if (isInBoards && !isSpace(c) && c != ',' && c != '{' && c != ']')
            return source.error(firstCharacter(text.substr(at)), Message::tr("expected a board in braces"));
        if (c == '"') {
            const std::size_t end = endOfString(text, at);
            key = depth == 1 ? text.substr(at, end - at) : key;
            at = end - 1;
        } else if (c == '{' || c == '[') {
            start = isInBoards ? at : start;
            if (++depth > limits::bracketDepth)
                return source.nestedTooDeep(text.substr(at, 1));
        } else if ((c == '}' || c == ']') && --depth == 2 && key == "\"boards\"") {
            if (boards.size() == limits::boards)
                return tooManyBoards();
            boards.push_back(text.substr(start, at + 1 - start));
        }
    }
    return boards;
}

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
    Result<std::vector<std::string_view>> boards = findBoards(text, source);
    if (!boards)
        return failure(boards);

    const std::string_view before(text.begin(), boards->empty() ? text.end() : boards->front().begin());
    const std::string_view after(boards->empty() ? text.end() : boards->back().end(), text.end());
    QJsonParseError error;
    const QJsonDocument header =
        QJsonDocument::fromJson(QByteArray::fromStdString(std::string(before).append(after)), &error);
    if (error.error == QJsonParseError::NoError)
        return NativeOutline{header.object(), std::move(*boards)};
    const auto offset = static_cast<std::size_t>(std::max(error.offset - 1, 0));
    return notJson(offset < before.size() ? before.substr(offset)
                                          : after.substr(std::min(offset - before.size(), after.size())),
                   error, source);
}

} // namespace gridwright
