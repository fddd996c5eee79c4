#include "core/text/symbol_census.h"

#include "core/text/characters.h"
#include "core/text/lines.h"

#include <algorithm>
#include <map>

namespace gridwright {

std::u32string symbolsOfBlock(std::string_view text)
{
    constexpr std::size_t mostLookedAt = 1 << 20;
    constexpr std::size_t mostSymbols = 10;
    std::map<std::size_t, std::vector<std::u32string>> linesByLength{{0, {}}};
    for (Lines lines(text.substr(0, mostLookedAt)); lines.next();) {
        if (std::u32string line = decoded(lines.untrimmed()); line.size() >= 3)
            linesByLength[line.size()].push_back(std::move(line));
    }
    const auto& rows = std::ranges::max_element(linesByLength, {}, [](const auto& each) {
                           return each.second.size();
                       })->second;
    if (rows.size() < 3)
        return {};

    std::u32string symbols{std::ranges::max(rows.front().substr(0, 200), {}, [&rows](char32_t symbol) {
        return std::ranges::count(rows.front(), symbol);
    })};
    for (const std::u32string& row : rows) {
        for (const char32_t symbol : row) {
            if (symbols.size() <= mostSymbols && !symbols.contains(symbol))
                symbols += symbol;
        }
    }
    // Commas separate fields, which may be longer than a character.
    return symbols.size() < 2 || symbols.size() > mostSymbols || symbols.contains(',') ? U"" : symbols;
}

} // namespace gridwright
