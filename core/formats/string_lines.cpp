#include "core/formats/string_lines.h"

#include "core/formats/guess.h"
#include "core/grid/limits.h"
#include "core/maze/rows.h"
#include "core/text/characters.h"
#include "core/text/heading.h"

#include <algorithm>
#include <utility>

namespace gridwright {
namespace {

constexpr std::string_view codes = "0123";
/// No row of any board is longer than this, so the rest of a line need not be examined.
constexpr std::size_t longestRow = 8 * limits::textSide;

/// Whether a line has only digits and the letters that people and scanners take for digits.
bool isMistypedRow(std::string_view line)
{
    for (std::string_view rest = line.substr(0, longestRow); !rest.empty();) {
        if (!std::u32string_view(U"0123456789. lI|OОЗзЭZ").contains(codePointOf(takeCharacter(rest))))
            return false;
    }
    return true;
}

} // namespace

bool isUnderline(std::string_view line)
{
    return line.size() >= 3
           && (consistsOf(line, "=") || (line.size() != Sudoku::usualSide && consistsOf(line, "-")));
}

std::string_view withoutRemark(std::string_view line)
{
    std::size_t end = line.size();
    if (line.substr(0, longestRow).contains(' ')) {
        for (const std::string_view opening : {" #", " //", " →", " ->", " =>"})
            end = std::min(end, line.find(opening));
    }
    return trimmed(line.substr(0, end));
}

bool isDamagedRow(std::string_view line, std::string_view neighbour)
{
    if (isComment(line))
        return false;
    const auto words = wordsOf(line, limits::textSide);
    if (words.front().size() >= 5 && consistsOf(words.front(), codes))
        return true;
    if (neighbour.empty() || isHeadingLine(neighbour))
        return false;
    if (line.size() > neighbour.size() && consistsOf(line.substr(0, neighbour.size()), "0123456789. RBp"))
        return true;

    const std::size_t length = characterCount(line);
    const std::size_t expected = characterCount(neighbour);
    if (length + 1 >= expected && length <= expected + 1 && isMistypedRow(line))
        return true;
    const auto symbols =
        std::ranges::count_if(line, [](char c) { return isDigit(c) || c == '.' || c == ' '; });
    return length + 1 >= expected && length <= expected + 1 && 2 * static_cast<std::size_t>(symbols) >= length
           && (words.size() == wordsOf(neighbour, limits::textSide).size()
               || (length > 8 && static_cast<std::size_t>(symbols) + 2 >= length));
}

bool isGrouped(std::string_view line)
{
    if (std::ranges::all_of(line.substr(0, longestRow), [](char c) { return isDigit(c) || c == '.'; }))
        return false;
    const auto words = wordsOf(line, limits::textSide, rowSeparators);
    return words.size() > 1
           && std::ranges::any_of(words, [](auto word) { return word != firstCharacter(word); });
}

std::vector<Row> rowPerLine(Paragraph lines)
{
    std::vector<Row> rows;
    rows.reserve(lines.size());
    for (const std::string_view line : lines)
        rows.push_back(Row::ofCharacters(line, rowSeparators));
    return rows;
}

std::vector<Row> rowPerWord(Paragraph lines)
{
    std::vector<Row> rows;
    for (const std::string_view line : lines) {
        for (const std::string_view word : wordsOf(line, limits::textSide + 1 - rows.size(), rowSeparators))
            rows.push_back(Row::ofCharacters(word));
    }
    return rows;
}

std::string_view withoutLabel(std::string_view line, std::string_view neighbour)
{
    const std::size_t end = line.substr(0, 80).find_last_of(":=");
    const std::string_view rest = end == std::string_view::npos ? line : trimmed(line.substr(end + 1));
    if (rest.size() == line.size() || rest.size() < 3 || isComment(line)
        || !consistsOf(rest, "0123456789.RBp ,"))
        return line;
    return rest.size() == neighbour.size() || isWholeBoard(rowPerWord({&rest, 1}), {}) ? rest : line;
}

bool isBinaryRow(std::string_view line)
{
    return consistsOf(line, "01 \t") && Row::ofCharacters(line).size() > 2 && !pairOn(line);
}

std::string_view nextFilled(Lines& lines)
{
    std::optional<std::string_view> line = lines.next();
    while (line && line->empty())
        line = lines.next();
    return trimmed(line.value_or(""));
}

std::optional<NumberPair> asSizeLine(std::string_view line, Lines following)
{
    const auto words = wordsOf(line.substr(0, 30), 3);
    if (words.size() != 2 || line.size() > 30 || !toInt(words[0]) || !toInt(words[1]))
        return std::nullopt;
    const std::string_view next = nextFilled(following);
    if (next.empty())
        return std::nullopt;

    const NumberPair size{line, *toInt(words[0]), *toInt(words[1])};
    if (words[0].size() != words[1].size() || !consistsOf(line, "0123 \t"))
        return size;
    const auto nextWords = wordsOf(next, 3);
    if (words[0].size() == 1)
        return nextWords.size() != 2 || nextWords[0].size() != 1 || size.second == 1 ? std::optional(size)
                                                                                     : std::nullopt;
    const std::size_t nextWidth = isGrouped(next) ? nextWords[0].size() : Row::ofCharacters(next).size();
    const bool fits = std::cmp_equal(nextWidth, size.second) || std::cmp_equal(nextWidth - 1, size.second)
                      || (isBinaryRow(next) && std::cmp_equal(nextWidth, size.first));
    const bool isMaze = nextWidth == words[0].size() || isWellFormedMazeText(rowPerWord({&line, 1}));
    return fits || !isMaze ? std::optional(size) : std::nullopt;
}

} // namespace gridwright
