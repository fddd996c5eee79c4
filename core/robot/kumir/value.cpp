#include "core/robot/kumir/value.h"

#include "core/text/characters.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>
#include <cmath>

namespace gridwright::kumir {

namespace {

/// KuMir shows 14 digits, and an exponent outside the range from 0.0001 to a million.
std::string textOfReal(double number)
{
    if (number == 0)
        return "0.0";
    const double size = std::abs(number);
    const bool hasExponent = size < 1e-4 || size >= 1e6;
    const int decimals = 13 - (hasExponent ? 0 : static_cast<int>(std::floor(std::log10(size))));
    std::array<char, 40> digits{};
    std::string text(digits.data(),
                     std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                   hasExponent ? std::chars_format::scientific : std::chars_format::fixed,
                                   decimals)
                         .ptr);

    const std::size_t end = std::min(text.find('e'), text.size());
    std::size_t kept = text.find_last_not_of('0', end - 1) + 1;
    if (text[kept - 1] == '.')
        kept = hasExponent ? kept - 1 : kept + 1;
    return text.erase(kept, end - kept);
}

std::optional<double> truthOf(std::u32string_view word)
{
    constexpr std::array yes{U"да", U"истина", U"yes", U"true", U"1"};
    constexpr std::array no{U"нет", U"ложь", U"no", U"false", U"0"};
    if (std::ranges::count(yes, word) > 0)
        return 1;
    if (std::ranges::count(no, word) > 0)
        return 0;
    return std::nullopt;
}

} // namespace

std::string_view nameOf(Type type)
{
    constexpr std::array<std::string_view, 6> names{"", "цел", "вещ", "лог", "сим", "лит"};
    return names[static_cast<std::size_t>(type)];
}

std::string textOf(const Value& value, Type type)
{
    switch (type) {
    case Type::Integer: return std::to_string(value.whole());
    case Type::Truth: return value.number != 0 ? "да" : "нет";
    case Type::Character: return toUtf8(static_cast<char32_t>(value.whole()));
    case Type::String: return toUtf8(value.compound->text);
    default: return textOfReal(value.number);
    }
}

std::optional<double> numberOf(std::u32string word, Type type)
{
    std::ranges::transform(word, word.begin(), asSmall);
    if (type == Type::Truth)
        return truthOf(word);

    // An exponent may follow a Russian letter too.
    if (type == Type::Real)
        std::ranges::replace(word, U'е', U'e');
    const std::string text = toUtf8(word);
    const double sign = text.starts_with('-') ? -1 : 1;
    std::string_view digits =
        std::string_view(text).substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    if (digits.starts_with('-') || digits.contains(','))
        return std::nullopt;
    if (type == Type::Real)
        return toNumber(digits).transform([sign](double size) { return sign * size; });

    const bool isHex = digits.starts_with('$');
    digits.remove_prefix(isHex ? 1 : 0);
    std::uint32_t size = 0;
    const auto [end, error] =
        std::from_chars(digits.data(), digits.data() + digits.size(), size, isHex ? 16 : 10);
    if (error != std::errc() || end != digits.data() + digits.size() || sign * size > INT_MAX
        || sign * size < INT_MIN)
        return std::nullopt;
    return sign * size;
}

char32_t asSmall(char32_t letter)
{
    if (letter == U'Ё')
        return U'ё';
    return (letter >= U'А' && letter <= U'Я') || (letter >= 'A' && letter <= 'Z') ? letter + 0x20 : letter;
}

char32_t asCapital(char32_t letter)
{
    if (letter == U'ё')
        return U'Ё';
    return (letter >= U'а' && letter <= U'я') || (letter >= 'a' && letter <= 'z') ? letter - 0x20 : letter;
}

} // namespace gridwright::kumir
