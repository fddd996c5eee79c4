#include "core/maze/formats/alphabets.h"

#include <algorithm>
#include <array>

namespace gridwright {
namespace {

/// Each plain symbol has a row of its own, because beside `#` walls a `*` or an `X` is a path or an exit.
constexpr Alphabet plainAlphabet(std::u32string_view solid)
{
    return {solid, U" .0·░□-_", U"SAs", U"EFBGefg"};
}

constexpr std::array alphabets{
    plainAlphabet(U"#"),
    plainAlphabet(U"*"),
    Alphabet{U"X", U" .0-_O", U"SAs", U"EFBGefg"},
    plainAlphabet(U"x"),
    plainAlphabet(U"█▓■"),
    Alphabet{U"🧱⬛", U"⬜🟩◻ ", U"🚩", U"🏁"},
    Alphabet{U"%", U" ", U"P", U"", U".oG123456789", U'.'},
    plainAlphabet(U"1"),
};

} // namespace

std::span<const Alphabet> allAlphabets()
{
    return alphabets;
}

bool isSolidSymbol(char32_t symbol)
{
    return symbol != '1' && std::ranges::any_of(alphabets, [symbol](const Alphabet& each) {
               return each.solid.contains(symbol);
           });
}

bool isFreeSymbol(char32_t symbol)
{
    return (symbol < '1' || symbol > '9') && std::ranges::any_of(alphabets, [symbol](const Alphabet& each) {
               return each.free.contains(symbol) || each.starts.contains(symbol)
                      || each.goals.contains(symbol) || each.extras.contains(symbol);
           });
}

} // namespace gridwright
