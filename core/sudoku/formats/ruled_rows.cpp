#include "core/sudoku/formats/ruled_rows.h"

#include "core/sudoku/rows.h"
#include "core/text/characters.h"
#include "core/text/heading.h"

#include <algorithm>

namespace gridwright {

namespace {

bool isBar(std::string_view character)
{
    return character == "|" || character == "!" || character == ":"
           || (codePointOf(character) >= 0x2500 && codePointOf(character) < 0x2580);
}

/// Words of one or two symbols are the cells, if that gives a sudoku's side. Otherwise each symbol is one.
Row cellsOfOtherRow(std::string_view line)
{
    Row words = cellsOn(line, true);
    bool areShort = isSudokuSide(words.size());
    for (std::size_t x = 0; x < words.size(); ++x)
        areShort = areShort && words.cell(x).size() <= 2;
    return areShort ? words : cellsOn(line, false);
}

/// A file for a solver may state the side, or the sides of the grid or of a box, above the rows.
bool statesSizeOf(std::string_view line, std::size_t side)
{
    const auto words = wordsOf(line, 3);
    const auto first = static_cast<std::size_t>(toInt(words.front()).value_or(0));
    const auto last = static_cast<std::size_t>(toInt(words.back()).value_or(0));
    return words.size() <= 2 && ((first == side && last == side) || first * last == side);
}

} // namespace

bool hasBar(std::string_view line)
{
    return line.contains('|') || line.contains('!') || line.contains("│") || line.contains("║");
}

bool isRule(std::string_view line, bool hasDashBlanks, std::size_t side)
{
    if (line.contains("───") || line.contains("═══") || line.contains("━━━"))
        return true;
    const auto dashes =
        static_cast<std::size_t>(std::ranges::count(line, '-') + std::ranges::count(line, '='));
    return dashes >= std::min<std::size_t>(6, side) && consistsOf(line, "-=+|!*.:' \t")
           && (!hasDashBlanks || dashes != side || line.contains('+'));
}

Row cellsOn(std::string_view line, bool asTokens)
{
    Row row(line);
    const auto parts = [](std::string_view character) {
        return character.empty() || isSpace(character[0]) || character == "," || isBar(character);
    };
    while (!line.empty() && row.size() < 300) {
        std::string_view cell = takeCharacter(line);
        if (parts(cell))
            continue;
        while (asTokens && !parts(firstCharacter(line)))
            cell = spanning(cell, takeCharacter(line));
        row.addField(cell);
    }
    return row;
}

namespace {

bool mayStandAboveGrid(std::string_view line)
{
    return line.empty()
           || (isRule(line, false, 4) && (!isSudokuSide(cellsOn(line, false).size()) || line.contains('+')));
}

} // namespace

std::vector<Row> takeOtherSudoku(std::string_view first, Lines& rest, bool isNamed)
{
    constexpr std::size_t longestLine = 500;
    if (first.size() > longestLine || isComment(first))
        return {};
    Lines ahead = rest.ahead();
    const auto next = [&ahead]() -> std::optional<std::string_view> {
        const std::optional<std::string_view> line = ahead.next();
        return line && line->size() <= longestLine && !isComment(*line) ? std::optional(trimmed(*line))
                                                                        : std::nullopt;
    };
    std::optional<std::string_view> line = first;
    const bool mayStateSize = first.size() <= 5 && consistsOf(first, "0123456789 ")
                              && cellsOn(first, false).size() < 4 + std::size_t{first.contains(' ')}
                              && wordsOf(first, 3).size() <= 2;
    if (mayStateSize)
        line = next();
    if (line && mayStandAboveGrid(*line))
        line = next();
    const std::size_t side = line ? cellsOfOtherRow(*line).size() : 0;
    if (!isSudokuSide(side) || side == Sudoku::usualSide || (mayStateSize && !statesSizeOf(first, side)))
        return {};

    const auto band = static_cast<std::size_t>(Houses::of(static_cast<int>(side)).box.height);
    std::vector<Row> rows;
    Lines end = ahead;
    for (; line && rows.size() <= side; line = next()) {
        if (line->empty() && (rows.size() % band != 0 || rows.size() == side))
            break;
        if (!line->empty() && !isRule(*line, true, side)) {
            Row row = cellsOfOtherRow(*line);
            if (row.size() + 2 < side || row.size() > side + 2 || (rows.size() == side && holdsWord(*line)))
                break;
            rows.push_back(std::move(row));
        }
        end = ahead;
    }
    if (!resemblesOtherSudoku(rows) && (!isNamed || !hasSudokuShape(rows)))
        return {};
    rest.moveTo(end);
    return rows;
}

bool startsWithOtherSudoku(std::string_view text)
{
    Lines lines(text);
    bool isNamed = false;
    for (int count = 0; count < 20; ++count) {
        const std::string_view line = trimmed(lines.next().value_or(""));
        if (!line.empty() && !takeOtherSudoku(line, lines, isNamed).empty())
            return true;
        if (!line.empty() && !isHeadingLine(line))
            break;
        isNamed = isNamed || line == "# sudoku";
    }
    return false;
}

} // namespace gridwright
