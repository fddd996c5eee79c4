#include "core/formats/guess.h"
#include "core/formats/string_lines.h"
#include "core/formats/strings.h"
#include "core/grid/limits.h"
#include "core/maze/rows.h"
#include "core/sudoku/formats/ruled_rows.h"
#include "core/text/characters.h"
#include "core/text/heading.h"

#include <algorithm>

namespace gridwright {
namespace {

bool resemblesRow(std::string_view line)
{
    const auto isSymbol = [](char c) { return isDigit(c) || c == '.' || c == 'R' || c == 'B' || c == 'p'; };
    return 2 * static_cast<std::size_t>(std::ranges::count_if(line, isSymbol))
               >= Row::ofCharacters(line, rowSeparators).size()
           && line.size() > 1;
}

/// The fit of a text that is no clean maze.
Fit fitOfOtherRows(const Sample& sample)
{
    return std::ranges::any_of(sample.lines, resemblesRow)
               ? Fit{Fit::Weak}
               : noFit(Message::tr("it has no rows of digits or pieces"));
}

} // namespace

Fit recogniseStrings(const Sample& sample)
{
    if (std::ranges::any_of(sample.lines, gridNamedBy) || startsWithOtherSudoku(sample.text))
        return {Fit::VeryLikely};
    std::vector<Row> rows;
    Lines lines(sample.text);
    for (auto line = lines.next(); sample.mayBeMaze && line && rows.size() < limits::textSide;
         line = lines.next()) {
        if (const auto kind = kindNamedBy(*line); kind && rows.empty())
            return {kind == Kind::Maze ? Fit::VeryLikely : Fit::Weak};
        if (rows.empty() && isGrouped(*line) && isWellFormedMazeText(rowPerWord({&*line, 1})))
            return {Fit::VeryLikely};
        if (!line->empty() && !isHeadingLine(*line))
            rows.push_back(Row::ofCharacters(*line, " \t\","));
        else if (rows.size() > 1)
            break;
        // Every text passes through here, so the rest of a large one in another format must not be cut up.
        if (rows.size() == 3 && std::ranges::none_of(rows, [](const Row& row) {
                return consistsOf(row.symbols(), "0123456789");
            }))
            return fitOfOtherRows(sample);
    }
    if (!readMazeLeniently(rows))
        return fitOfOtherRows(sample);
    const std::optional<Kind> guess = guessKind(rows);
    if (!guess)
        return {sample.prefersSudoku ? Fit::Weak : Fit::Likely};
    if (guess == Kind::Maze && rows.front().size() == Sudoku::usualSize.area())
        return {Fit::VeryLikely};
    return isWellFormedMazeText(rows) ? Fit{Fit::Likely} : fitOfOtherRows(sample);
}

} // namespace gridwright
