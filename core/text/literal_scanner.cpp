#include "core/text/literal_scanner.h"

#include "core/text/characters.h"

#include <algorithm>
#include <array>

namespace gridwright {
namespace {

constexpr std::string_view openingBrackets = "[{(";

bool isQuote(std::string_view character)
{
    return character == "'" || character == "\"";
}

bool isWordByte(char c)
{
    return isDigit(c) || (isAscii(c) && isLetter(static_cast<char32_t>(c))) || c == '.' || c == '_'
           || c == '-' || c == '+';
}

/// The bytes at which a list, a quote or a comment can start.
constexpr std::array<bool, 256> startingBytes = [] {
    std::array<bool, 256> table{};
    for (const char c : std::string_view("[{('\"#/"))
        table[static_cast<unsigned char>(c)] = true;
    return table;
}();

} // namespace

char closingBracket(char opening)
{
    return std::string_view("]})")[openingBrackets.find(opening)];
}

bool Scalar::looksLikeRow() const
{
    constexpr std::u32string_view symbols = U"0123456789._*RBpВр♖♗♟#X█%";
    if (quote == '\0')
        return text.size() >= 2 && consistsOf(text.substr(0, 64), "0123456789");
    int lead = 0;
    int length = 0;
    for (std::string_view rest = text; !rest.empty() && length < 64; ++length) {
        const char32_t c = codePointOf(takeCharacter(rest));
        const bool isOfLargeSudoku = (text.size() == 12 || text.size() == 16) && c >= 'A' && c <= 'G';
        lead += symbols.contains(c) || isOfLargeSudoku ? 1 : -static_cast<int>(c != ' ');
    }
    return length >= 2 && lead > 0 && !looksLikeCell();
}

bool Scalar::looksLikeCell() const
{
    return text == firstCharacter(text) || text == "-1" || text == "None" || text == "null"
           || (text.size() == 3 && isDigit(text[0]) && text.ends_with(".0"));
}

std::string_view LiteralScanner::take()
{
    return takeCharacter(m_rest);
}

bool LiteralScanner::seekOpening()
{
    const auto canStart = [](char c) { return startingBytes[static_cast<unsigned char>(c)]; };
    while (true) {
        m_rest = {std::ranges::find_if(m_rest, canStart), m_rest.end()};
        if (m_rest.empty() || !m_source.proceedTo(m_rest))
            return false;

        const std::string_view before(m_source.text().begin(), m_rest.begin());
        const bool isApostrophe = !before.empty() && isWordByte(before.back());
        if (atOpeningBracket() || (atQuote() && !isApostrophe))
            return true;
        // A # or // starts a comment only at the start of a line, and not in prose like "task #3: board=[…]".
        if (atComment() && (before.empty() || before.back() == '\n' || before.back() == '\r'))
            skipLine();
        else
            take();
    }
}

std::string_view LiteralScanner::skipGap()
{
    const std::string_view start = m_rest;
    while (!m_rest.empty()) {
        if (atComment())
            skipLine();
        else if (isSpace(m_rest.front()) || m_rest.front() == ',')
            m_rest.remove_prefix(1);
        else
            break;
    }
    return {start.begin(), m_rest.begin()};
}

bool LiteralScanner::atOpeningBracket() const
{
    return !m_rest.empty() && openingBrackets.contains(m_rest.front());
}

bool LiteralScanner::atQuote() const
{
    return isQuote(firstCharacter(m_rest));
}

bool LiteralScanner::atComment() const
{
    return m_rest.starts_with('#') || m_rest.starts_with("//");
}

void LiteralScanner::skipLine()
{
    m_rest = {std::ranges::find_if(m_rest, [](char c) { return c == '\n' || c == '\r'; }), m_rest.end()};
}

Result<Scalar> LiteralScanner::takeScalar()
{
    if (!atQuote()) {
        const std::string_view word(m_rest.begin(), std::ranges::find_if_not(m_rest, isWordByte));
        m_rest.remove_prefix(word.size());
        if (!word.empty() && !atQuote())
            return Scalar{word, word};
        const std::string_view found = word.empty() ? firstCharacter(m_rest) : word;
        return m_source.error(
            found,
            word.empty()
                ? Message::tr("unexpected %1 in the list; expected an item, a comma or its closing bracket")
                      .arg(inQuotes(found))
                : Message::tr("%1 has no opening quote").arg(inQuotes(found)));
    }

    // Any quote character closes a string, because Word may replace the two quotes with different ones.
    const std::string_view opening = take();
    const std::string_view inside = m_rest;
    while (!m_rest.empty() && m_rest.front() != '\n' && m_rest.front() != '\r') {
        if (isDigit(m_rest.front())) {
            m_rest.remove_prefix(1);
        } else if (const std::string_view closing = take(); isQuote(closing)) {
            return Scalar{
                spanning(opening, closing), {inside.begin(), closing.begin()}, opening == "\"" ? '"' : '\''};
        }
    }
    m_rest = inside;
    return m_source.error(opening, Message::tr("this quote is not closed on its line"));
}

} // namespace gridwright
