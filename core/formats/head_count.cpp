#include "core/formats/head_count.h"

#include "core/rook/board.h"
#include "core/sudoku/grid.h"
#include "core/text/characters.h"
#include "core/text/heading.h"
#include "core/text/lines.h"

#include <algorithm>

namespace gridwright {
namespace {

std::size_t countLines(std::string_view text, bool (*isBoard)(std::string_view))
{
    std::size_t count = 0;
    Lines lines(text);
    while (const auto line = lines.next())
        count += isBoard(*line) && !isComment(*line) ? 1U : 0U;
    return count;
}

/// Removes a closing `]` from the end of the text, and returns whether there was one.
bool dropClosing(std::string_view& text)
{
    if (!text.ends_with(']'))
        return false;
    text = trimmedRight(text.substr(0, text.size() - 1));
    return true;
}

} // namespace

std::size_t countParagraphs(std::string_view text)
{
    std::size_t count = 0;
    std::size_t length = 0;
    std::string_view last;
    Lines lines(text);
    for (bool hasMore = true; hasMore;) {
        const auto line = lines.next();
        hasMore = line.has_value();
        if (hasMore && !lines.untrimmed().empty()) {
            ++length;
            last = *line;
        } else {
            const bool endsLikeMaze = length >= 2 && consistsOf(last, "01 ,;\to+-#");
            count += (length >= RookBoard::side || endsLikeMaze) && !holdsWord(last) ? 1U : 0U;
            length = 0;
        }
    }
    return count;
}

std::size_t countLists(std::string_view text)
{
    const auto isQuote = [](char c) { return c == '\'' || c == '"'; };
    std::size_t count = 0;
    for (std::size_t at = text.find(']'); at != std::string_view::npos; at = text.find(']', at + 1)) {
        std::string_view before = trimmedRight(text.substr(0, at));
        const bool closesRows = dropClosing(before);
        // A board ends in a string of several cells, or in a list that ends in a single cell.
        const std::size_t size = before.size();
        if (size >= 4 && isQuote(before[size - 1]) && isQuote(before[size - 3]) == closesRows
            && !isQuote(before[size - 2]))
            ++count;
    }
    return count;
}

std::size_t countPlacements(std::string_view text)
{
    return countLines(
        text, [](std::string_view line) { return std::ranges::count(line, '/') >= RookBoard::side - 1; });
}

std::size_t countPuzzleLines(std::string_view text)
{
    return countLines(text, [](std::string_view line) { return line.size() >= Sudoku::usualSize.area(); });
}

} // namespace gridwright
