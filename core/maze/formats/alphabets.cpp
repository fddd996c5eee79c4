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

bool isSolidInAny(char32_t symbol)
{
    return symbol != '1' && std::ranges::any_of(alphabets, [symbol](const Alphabet& each) {
               return each.solid.contains(symbol);
           });
}

bool isFreeInAny(char32_t symbol)
{
    return (symbol < '1' || symbol > '9') && std::ranges::any_of(alphabets, [symbol](const Alphabet& each) {
               return each.free.contains(symbol) || each.starts.contains(symbol)
                      || each.goals.contains(symbol) || each.extras.contains(symbol);
           });
}

/// These tests are made for every cell of a picture, so the answers for ASCII are kept in a table.
template <bool (*test)(char32_t)>
bool lookUp(char32_t symbol)
{
    static const auto table = [] {
        std::array<bool, 128> answers{};
        for (char32_t each = 0; each < answers.size(); ++each)
            answers[each] = test(each);
        return answers;
    }();
    return symbol < table.size() ? table[symbol] : test(symbol);
}

} // namespace

std::span<const Alphabet> allAlphabets()
{
    return alphabets;
}

bool isSolidSymbol(char32_t symbol)
{
    return lookUp<isSolidInAny>(symbol);
}

bool isFreeSymbol(char32_t symbol)
{
    return lookUp<isFreeInAny>(symbol);
}

} // namespace gridwright
