#include "core/text/row.h"

#include "core/grid/limits.h"
#include "core/text/characters.h"

#include <algorithm>
#include <cmath>

namespace gridwright {
namespace {

char symbolOf(std::string_view character)
{
    return character.size() == 1 && isAscii(character[0]) ? character[0] : Row::other;
}

} // namespace

Row Row::ofCharacters(std::string_view text, std::string_view ignored)
{
    Row row(text);
    const auto isPlain = [ignored](char c) {
        return isDigit(c) || c == '.' || (isAscii(c) && !ignored.contains(c));
    };
    if (const std::string_view start = text.substr(0, limits::textSide + 1);
        std::ranges::all_of(start, isPlain)) {
        row.m_symbols = start;
        return row;
    }
    while (!text.empty() && row.size() <= limits::textSide) {
        const std::string_view character = takeCharacter(text);
        if (!ignored.contains(character.front()))
            row.add(symbolOf(character), character);
    }
    return row;
}

void Row::addField(std::string_view field)
{
    field = trimmed(field);
    char symbol = symbolOf(field);
    if (field.empty() || field == "None" || field == "null") {
        symbol = empty;
    } else if (field.size() > 2 && !consistsOf(field, "0123456789")) {
        const auto number = toNumber(field);
        if (number && *number >= 0 && *number <= 9 && *number == std::floor(*number))
            symbol = static_cast<char>('0' + static_cast<int>(*number));
    }
    add(symbol, field);
}

void Row::add(char symbol, std::string_view where)
{
    m_symbols += symbol;
    m_extents.push_back({static_cast<std::uint32_t>(where.begin() - m_text.begin()),
                         static_cast<std::uint32_t>(where.size())});
}

void Row::removeFirst()
{
    m_symbols.erase(0, 1);
    if (m_extents.empty())
        m_text.remove_prefix(1);
    else
        m_extents.erase(m_extents.begin());
}

void Row::truncate(std::size_t size)
{
    m_symbols.resize(std::min(size, m_symbols.size()));
    m_extents.resize(std::min(size, m_extents.size()));
}

std::string_view Row::cell(std::size_t x) const
{
    return m_extents.empty() ? m_text.substr(x, 1) : m_text.substr(m_extents[x].offset, m_extents[x].length);
}

std::size_t usualWidth(Rows rows)
{
    // This is Boyer and Moore's majority vote. With no majority, the first row's length is used.
    std::size_t candidate = 0;
    int lead = 0;
    for (const Row& row : rows) {
        candidate = lead == 0 ? row.size() : candidate;
        lead += row.size() == candidate ? 1 : -1;
    }
    const auto votes = static_cast<std::size_t>(std::ranges::count(rows, candidate, &Row::size));
    return rows.empty() || 2 * votes > rows.size() ? candidate : rows.front().size();
}

} // namespace gridwright
