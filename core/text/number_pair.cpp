#include "core/text/number_pair.h"

#include "core/text/characters.h"

namespace gridwright {

std::optional<NumberPair> pairOn(std::string_view line, bool mayBeSingle)
{
    line = trimmed(line);
    const auto words = line.size() > 30 ? std::vector<std::string_view>() : wordsOf(line, 3, " \t,;x()");
    if (words.size() != 2 && (words.size() != 1 || !mayBeSingle))
        return std::nullopt;
    const auto numberOf = [](std::string_view word) {
        return word.size() <= 5 ? toInt(word).value_or(-1) : -1;
    };
    const NumberPair pair{line, numberOf(words.front()), numberOf(words.back())};
    return pair.first >= 0 && pair.second >= 0 && !line.starts_with('x') && !line.ends_with('x')
               ? std::optional(pair)
               : std::nullopt;
}

} // namespace gridwright
