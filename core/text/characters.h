#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Helpers for UTF-8 text. Returned views point into the argument, so their place in the text can be found.
namespace gridwright {

constexpr bool isSpace(char c)
{
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool isAscii(char c)
{
    return static_cast<unsigned char>(c) < 0x80;
}

constexpr bool continuesCharacter(char c)
{
    return (static_cast<unsigned char>(c) & 0xC0) == 0x80;
}

std::string_view firstCharacter(std::string_view text);
std::string_view takeCharacter(std::string_view& text);
std::size_t characterCount(std::string_view text);
char32_t codePointOf(std::string_view character);
std::string toUtf8(char32_t codePoint);
std::string toUtf8(std::u32string_view text);
std::u32string decoded(std::string_view utf8);
bool isLetter(char32_t codePoint);

std::string_view trimmed(std::string_view text);
std::string_view trimmedRight(std::string_view text);
std::string lowerCased(std::string_view ascii);
bool consistsOf(std::string_view text, std::string_view allowed);
/// The text from the start of `first` to the end of `last`, two views of one string.
std::string_view spanning(std::string_view first, std::string_view last);

inline constexpr std::string_view spaces = " \t";

/// Removes and returns the next word, a run between separators. It is empty at the end of the text.
std::string_view takeWord(std::string_view& text, std::string_view separators = spaces);
/// The first `most` words of a text. The limit keeps a very long line from using much memory.
std::vector<std::string_view> wordsOf(std::string_view text, std::size_t most,
                                      std::string_view separators = spaces);

/// Joins the names of the items as `a, b, c`.
template <class Items, class Name>
std::string commaList(const Items& items, Name nameOf)
{
    std::string list;
    for (const auto& item : items)
        list += (list.empty() ? "" : ", ") + nameOf(item);
    return list;
}

std::optional<int> toInt(std::string_view text);
/// Parses a finite number, which may have a decimal point or a decimal comma.
std::optional<double> toNumber(std::string_view text);

/// Input as a message shows it: in quotes, cut short, with control characters spelled out.
std::string inQuotes(std::string_view text);

} // namespace gridwright
