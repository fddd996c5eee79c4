#include "core/text/characters.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace gridwright {
namespace {

bool isOneOf(char c, std::string_view set)
{
    return std::ranges::find(set, c) != set.end();
}

} // namespace

std::string_view firstCharacter(std::string_view text)
{
    std::size_t length = 1;
    while (length < text.size() && continuesCharacter(text[length]))
        ++length;
    return text.substr(0, length);
}

std::string_view takeCharacter(std::string_view& text)
{
    const std::string_view character = firstCharacter(text);
    text.remove_prefix(character.size());
    return character;
}

std::size_t characterCount(std::string_view text)
{
    return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, continuesCharacter));
}

char32_t codePointOf(std::string_view character)
{
    if (character.empty() || character.size() > 4)
        return 0;
    char32_t value = static_cast<unsigned char>(character[0]);
    if (character.size() > 1)
        value &= 0x7FU >> character.size();
    for (const char c : character.substr(1))
        value = value << 6 | (static_cast<unsigned char>(c) & 0x3FU);
    return value;
}

std::string toUtf8(char32_t codePoint)
{
    if (codePoint < 0x80)
        return {static_cast<char>(codePoint)};
    const int tail = 1 + static_cast<int>(codePoint >= 0x800) + static_cast<int>(codePoint >= 0x10000);
    std::string text{static_cast<char>(0xFF80U >> tail | codePoint >> (6 * tail))};
    for (int i = tail - 1; i >= 0; --i)
        text += static_cast<char>(0x80 | (codePoint >> (6 * i) & 0x3F));
    return text;
}

std::string toUtf8(std::u32string_view text)
{
    std::string utf8;
    for (const char32_t letter : text)
        utf8 += toUtf8(letter);
    return utf8;
}

std::u32string decoded(std::string_view utf8)
{
    std::u32string text;
    while (!utf8.empty())
        text += codePointOf(takeCharacter(utf8));
    return text;
}

bool isLetter(char32_t codePoint)
{
    // Whole Unicode blocks are accurate enough, because this only tells titles from rows.
    const auto within = [codePoint](char32_t first, char32_t last) {
        return codePoint >= first && codePoint <= last;
    };
    return within('a', 'z') || within('A', 'Z') || (within(0xC0, 0x1FFF) && codePoint != 0xD7)
           || within(0x3040, 0xD7FF);
}

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    return trimmedRight(text);
}

std::string_view trimmedRight(std::string_view text)
{
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string lowerCased(std::string_view ascii)
{
    std::string text(ascii);
    for (char& c : text)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return text;
}

bool consistsOf(std::string_view text, std::string_view allowed)
{
    return std::ranges::all_of(text, [allowed](char c) { return isOneOf(c, allowed); });
}

std::string_view spanning(std::string_view first, std::string_view last)
{
    return {first.begin(), last.end()};
}

std::string_view takeWord(std::string_view& text, std::string_view separators)
{
    const auto separates = [separators](char c) { return isOneOf(c, separators); };
    const std::string_view rest(std::ranges::find_if_not(text, separates), text.end());
    const std::string_view word(rest.begin(), std::ranges::find_if(rest, separates));
    text = rest.substr(word.size());
    return word;
}

std::vector<std::string_view> wordsOf(std::string_view text, std::size_t most, std::string_view separators)
{
    std::vector<std::string_view> words;
    words.reserve(std::min<std::size_t>(most, 12));
    while (words.size() < most) {
        const std::string_view word = takeWord(text, separators);
        if (word.empty())
            break;
        words.push_back(word);
    }
    return words;
}

std::optional<int> toInt(std::string_view text)
{
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size())
        return std::nullopt;
    return value;
}

std::optional<double> toNumber(std::string_view text)
{
    if (text.size() > 400)
        return std::nullopt;
    std::string plain(text);
    std::ranges::replace(plain, ',', '.');
    double value = 0;
    const auto [end, error] = std::from_chars(plain.data(), plain.data() + plain.size(), value);
    if (error != std::errc{} || end != plain.data() + plain.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::string inQuotes(std::string_view text)
{
    constexpr std::string_view hex = "0123456789ABCDEF";
    std::string shown = "'";
    for (int count = 0; count < 24 && !text.empty(); ++count) {
        const std::string_view character = takeCharacter(text).substr(0, 4);
        const char32_t c = codePointOf(character);
        if (c < 0x20 || (c >= 0x7F && c < 0xA0))
            shown += {'\\', 'x', hex[c >> 4], hex[c & 15]};
        else
            shown += character;
    }
    return shown + (text.empty() ? "'" : "…'");
}

} // namespace gridwright
