#include "core/text/paste_repair.h"

#include "core/text/characters.h"
#include "core/text/heading.h"
#include "core/text/lines.h"

#include <algorithm>

namespace gridwright {
namespace {

std::optional<char> plainFormOf(char32_t c, bool straightensQuotes)
{
    if (c == 0xA0 || (c >= 0x2000 && c <= 0x200B) || c == 0x202F || c == 0x3000 || c == 0xFEFF)
        return ' ';
    if (c >= 0xFF10 && c <= 0xFF19)
        return static_cast<char>('0' + (c - 0xFF10));
    return straightensQuotes && std::u32string_view(U"‘’‚“”„«»").contains(c) ? std::optional('\'')
                                                                             : std::nullopt;
}

/// A title keeps its own quotation marks, so only a line with a list on it or with no word gets plain ones.
bool mayHoldList(std::string_view line)
{
    return !isComment(line) && (line.find_first_of("[{=") != std::string_view::npos || !holdsWord(line));
}

bool isAllQuoted(std::string_view text)
{
    const std::vector<std::string_view> lines = openingLines(text);
    const auto isQuoted = [](std::string_view line) { return line == ">" || line.starts_with("> "); };
    return !lines.empty() && std::ranges::all_of(lines, isQuoted);
}

/// Copies the text only once a first part of it is replaced.
class Rewriter {
public:
    explicit Rewriter(std::string_view text) : m_uncopied(text) {}

    void replace(std::string_view part, std::string_view replacement)
    {
        if (!m_result)
            m_result.emplace().reserve(m_uncopied.size());
        m_result->append(m_uncopied.begin(), part.begin()).append(replacement);
        m_uncopied = {part.end(), m_uncopied.end()};
    }

    std::optional<std::string> finish()
    {
        if (m_result)
            m_result->append(m_uncopied);
        return std::move(m_result);
    }

private:
    std::string_view m_uncopied;
    std::optional<std::string> m_result;
};

void repairCharacters(std::string_view line, Rewriter& rewriter)
{
    std::optional<bool> isList;
    for (std::string_view rest = line; !rest.empty();) {
        rest = {std::ranges::find_if_not(rest, [](char c) { return isAscii(c); }), rest.end()};
        if (rest.empty())
            break;
        isList = isList ? isList : mayHoldList(line);
        const std::string_view character = takeCharacter(rest);
        if (const std::optional<char> plain = plainFormOf(codePointOf(character), *isList))
            rewriter.replace(character, {&*plain, 1});
    }
}

} // namespace

RepairedText repairPastedText(std::string_view text)
{
    const bool isQuoted = trimmed(text).starts_with('>') && isAllQuoted(text);
    const bool isSession = trimmed(text).starts_with(">>> ");
    bool hadMarkup = isQuoted || isSession;
    Rewriter rewriter(text);
    Lines lines(text);
    while (std::optional<std::string_view> line = lines.next()) {
        if (isSession && (line->starts_with(">>> ") || line->starts_with("... "))) {
            rewriter.replace(line->substr(0, 3), "   ");
            line->remove_prefix(3);
        } else if (isQuoted && line->starts_with('>')) {
            rewriter.replace(line->substr(0, 1), " ");
            line->remove_prefix(1);
        }
        if (const std::string_view bare = trimmed(*line);
            bare.starts_with("```") || bare.starts_with("~~~")) {
            rewriter.replace(*line, {});
            hadMarkup = true;
        } else {
            repairCharacters(*line, rewriter);
        }
    }
    return {rewriter.finish(), hadMarkup};
}

} // namespace gridwright
