#include "core/grid/cell_range.h"
#include "core/sudoku/conflicts.h"
#include "core/sudoku/formats/formats.h"
#include "core/sudoku/formats/ruled_rows.h"
#include "core/sudoku/rows.h"
#include "core/text/characters.h"
#include "core/text/lines.h"

#include <algorithm>
#include <utility>

namespace gridwright {
namespace {

constexpr std::size_t symbolsInLine = Sudoku::usualSize.area();
constexpr std::string_view kindLine = "# sudoku";
constexpr std::string_view fieldSeparators = " \t,:;|\"";

bool isPlainSymbol(char c)
{
    return isDigit(c) || c == '.';
}

bool isLink(std::string_view line)
{
    return line.contains("://") || line.starts_with("www.")
           || (line.contains('?') && line.substr(line.find('?')).contains('='));
}

/// The first parameter or step of the path that has a symbol for each cell.
std::string_view puzzleInLink(std::string_view link)
{
    for (std::string_view part : wordsOf(link, 100, " \t/?&=#()<>[]\"',;")) {
        // A link may end a sentence.
        if (part.size() == symbolsInLine + 1 && part.ends_with('.') && part.contains('0'))
            part.remove_suffix(1);
        if (part.size() == symbolsInLine && consistsOf(part, "0123456789._-*x"))
            return part;
    }
    return {};
}

/// The first field that looks like a puzzle. A damaged puzzle counts too, so that it is reported instead of
/// the solution after it being read.
std::string_view puzzleField(std::string_view line)
{
    if (line.size() == symbolsInLine && std::ranges::all_of(line, [](char c) { return isPlainSymbol(c); }))
        return line;
    line = line.substr(0, 4000);
    if (const std::string_view linked = isLink(line) ? puzzleInLink(line) : std::string_view();
        !linked.empty())
        return linked;
    for (std::string_view field = takeWord(line, fieldSeparators); !field.empty();
         field = takeWord(line, fieldSeparators)) {
        const auto symbols = static_cast<std::size_t>(std::ranges::count_if(
            field, [](char c) { return isPlainSymbol(c) || sudokuBlanks.contains(c); }));
        if (characterCount(field) == symbolsInLine && std::ranges::count_if(field, isDigit) >= 15
            && !field.contains('/'))
            return field;
        const bool isRule =
            field.size() != symbolsInLine && consistsOf(field, "-*_.+'=:") && !consistsOf(field, ".");
        if (field.size() >= 30 && symbols * 10 >= field.size() * 8 && !isRule)
            return field;
    }
    return {};
}

Result<Sudoku> readPuzzle(std::string_view field, Source& source)
{
    const Row row = Row::ofCharacters(field);
    if (row.size() != symbolsInLine)
        return source.error(field, Message::tr("this puzzle has %n cell(s); expected 81", nullptr,
                                               static_cast<int>(row.size())));
    return readSudoku(rowsOfSudokuLine(row, Sudoku::usualSide), source);
}

/// The rows of a puzzle of another size than 9×9, which is a field of the line or all of its numbers. With
/// `isNamed`, the right length is enough.
std::vector<Row> otherPuzzleOn(std::string_view line, bool isNamed)
{
    if (line.size() == symbolsInLine || line.size() > 4000 || isComment(line))
        return {};
    std::vector<Row> choices;
    for (const std::string_view field : wordsOf(line, 8, fieldSeparators)) {
        if (field.size() == symbolsInLine)
            return {};
        choices.push_back(Row::ofCharacters(field));
    }
    choices.push_back(cellsOn(line, true));
    for (const Row& cells : choices) {
        const auto* side =
            std::ranges::find(sudokuSides, cells.size(), [](int each) { return Size{each, each}.area(); });
        if (side == sudokuSides.end() || *side == Sudoku::usualSide)
            continue;
        if (std::vector<Row> rows = rowsOfSudokuLine(cells, *side);
            isNamed || (resemblesOtherSudoku(rows) && std::ranges::any_of(cells.symbols(), isDigit)))
            return rows;
    }
    return {};
}

/// Handles a line with no puzzle. It may be blank, a table's header or a title; anything else is an error.
Status readNonPuzzleLine(std::string_view line, Heading& heading, Source& source)
{
    if (consistsOf(line, fieldSeparators) || line == kindLine)
        return {};
    const bool isRounded = isDigit(line.front()) && lowerCased(line).contains("e+"); // by a spreadsheet
    if (!isComment(line)
        && (!isHeadingLine(line) || std::ranges::count_if(line, isPlainSymbol) > 40 || isRounded))
        return source.error(line,
                            Message::tr("found %1; expected a puzzle of 81 characters").arg(inQuotes(line)));
    if (!isComment(line) && line.find_first_of(",;\t") != std::string_view::npos)
        source.skip(line);
    else
        heading.add(line);
    return {};
}

} // namespace

Fit recogniseLine(const Sample& sample)
{
    Fit noPuzzle = noFit(Message::tr("its first line has no puzzle of 81 characters"));
    if (startsWithOtherSudoku(sample.text))
        return noPuzzle;
    for (bool isNamed = false; const std::string_view line : sample.lines) {
        if (!line.contains('[')
            && !otherPuzzleOn(line, std::exchange(isNamed, line == kindLine)
                                        || (!sample.mayBeMaze && consistsOf(line, "0123")))
                    .empty())
            return {Fit::VeryLikely};
        const std::string_view field = isComment(line) ? std::string_view() : puzzleField(line);
        if (field.empty() && (isHeadingLine(line) || consistsOf(line, fieldSeparators))
            && !line.contains('['))
            continue;
        if (!field.empty() && isLink(line) && field == puzzleInLink(line))
            return {Fit::Certain};
        const std::string_view before(line.begin(), field.empty() ? line.begin() : field.begin());
        if (field.empty() || before.find_first_of("[{(=") != std::string_view::npos || field.contains('\''))
            return noPuzzle;
        if (field.size() == symbolsInLine)
            return {Fit::Likely};
        // A row of a wide maze with a typo is nearly all corner codes, unlike a puzzle of the wrong length.
        const auto others = std::ranges::count_if(field, [](char c) { return c < '0' || c > '3'; });
        return others >= 10 ? Fit{Fit::Certain} : noPuzzle;
    }
    return noPuzzle;
}

/// Reports what else stands on a puzzle's line, which may be the puzzle if the field is its solution.
void leaveOutRest(std::string_view line, std::string_view field, Source& source)
{
    if (field.size() == line.size())
        return;
    source.leaveOut(Leftover::ExtraFields);
    if (consistsOf(field, "123456789") && !consistsOf(puzzleField({field.end(), line.end()}), "123456789"))
        source.warnOnce(
            field,
            Message::tr("the first grid on the line is read, though it is full and the second is not"));
}

/// It gives nothing if the line has no puzzle of another size than 9×9.
std::optional<Result<Sudoku>> readOtherPuzzle(std::string_view line, bool isNamed, bool followsUsualSize,
                                              Source& source)
{
    const std::vector<Row> rows =
        otherPuzzleOn(line, isNamed || (!followsUsualSize && consistsOf(line, "0123")));
    if (rows.empty())
        return std::nullopt;
    Result<Sudoku> sudoku = readSudoku(rows, source);
    // Among puzzles of 9×9, a line with conflicts is more likely one of them that was cut short.
    if (followsUsualSize && (!sudoku || !findConflicts(*sudoku).empty()))
        return std::nullopt;
    if (spanning(rows.front().text(), rows.back().text()).size() < line.size())
        source.leaveOut(Leftover::ExtraFields);
    return sudoku;
}

Status readLine(Source& source, const Sink<Sudoku>& sink)
{
    Heading heading(source);
    Lines lines(source);
    bool isNamed = false;
    bool followsUsualSize = false;
    while (const auto untrimmed = lines.next()) {
        const std::string_view line = trimmed(*untrimmed);
        if (const auto other =
                readOtherPuzzle(line, std::exchange(isNamed, line == kindLine), followsUsualSize, source)) {
            if (const Status added = *other ? sink(**other, line, heading.take()) : failure(*other); !added)
                return added;
            continue;
        }
        const std::string_view field = isComment(line) ? std::string_view() : puzzleField(line);
        if (field.empty()) {
            if (const Status passed = readNonPuzzleLine(line, heading, source); !passed)
                return passed;
            continue;
        }

        followsUsualSize = true;
        const Result<Sudoku> sudoku = readPuzzle(field, source);
        if (!sudoku)
            return failure(sudoku);
        leaveOutRest(line, field, source);
        if (const Status added = sink(*sudoku, line, heading.take()); !added)
            return added;
    }
    heading.finish();
    return {};
}

Status writeLine(const Sudoku& sudoku, const Layout& layout, Output& out)
{
    std::string line;
    for (int y = 0; y < sudoku.side(); ++y)
        line += rowText(sudoku, y, layout.blank);
    // Without its name it could be the row of a maze, or no board at all.
    if (consistsOf(line, "0123") || needsNaming(sudoku, layout.blank)
        || (line.size() != symbolsInLine && std::ranges::none_of(line, isDigit)))
        out << kindLine << '\n';
    out << line << '\n';
    return {};
}

} // namespace gridwright
