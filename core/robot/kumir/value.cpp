#include "core/robot/kumir/value.h"

#include "core/text/characters.h"

#include <array>
#include <charconv>

namespace gridwright::kumir {

std::string_view nameOf(Type type)
{
    constexpr std::array<std::string_view, 6> names{"", "цел", "вещ", "лог", "сим", "лит"};
    return names[static_cast<std::size_t>(type)];
}

std::string textOf(const Value& value, Type type)
{
    std::string text;
    if (type == Type::Integer) {
        text = std::to_string(value.whole());
    } else if (type == Type::Truth) {
        text = value.number != 0 ? "да" : "нет";
    } else if (type == Type::Character) {
        text = toUtf8(static_cast<char32_t>(value.whole()));
    } else if (type == Type::String) {
        for (const char32_t c : value.compound->text)
            text += toUtf8(c);
    } else {
        std::array<char, 32> digits{};
        text.assign(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value.number,
                                                 std::chars_format::general, 15)
                                       .ptr);
        text += text.find_first_of(".e") == std::string::npos ? ".0" : "";
    }
    return text;
}

} // namespace gridwright::kumir
