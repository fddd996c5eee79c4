#include "core/grid/cell_range.h"
#include "core/sudoku/candidates.h"
#include "core/sudoku/formats/formats.h"
#include "core/sudoku/rows.h"
#include "core/text/characters.h"
#include "core/text/lines.h"
#include "core/text/square.h"

#include <algorithm>
#include <utility>

// The `grid` and `candidates` formats. Both have lines between boxes, and differ in what a cell holds.
namespace gridwright {
namespace {

constexpr std::size_t side = Sudoku::side;

bool isBoxDrawing(std::string_view character)
{
    return codePointOf(character) >= 0x2500 && codePointOf(character) < 0x2580;
}

bool isBar(std::string_view character)
{
    return character == "|" || character == "!" || character == ":" || isBoxDrawing(character);
}

/// Whether a line is a horizontal rule. If dashes stand for empty cells, nine of them are an empty row.
bool isRule(std::string_view line, bool hasDashBlanks)
{
    if (line.contains("───") || line.contains("═══") || line.contains("━━━"))
        return true;
    const auto dashes =
        static_cast<std::size_t>(std::ranges::count(line, '-') + std::ranges::count(line, '='));
    return dashes >= 6 && consistsOf(line, "-=+|!*.:' \t")
           && (!hasDashBlanks || dashes != side || line.contains('+'));
}

bool usesDashesForBlanks(std::string_view text)
{
    return std::ranges::any_of(openingLines(text), [](auto line) {
        return line.contains('-') && std::ranges::any_of(line, isDigit) && !isHeadingLine(line);
    });
}

/// Splits a line into cells, skipping spaces and bars. With `asTokens`, a run of digits is one cell.
Row cellsOn(std::string_view line, bool asTokens)
{
    Row row(line);
    const auto parts = [](std::string_view character) {
        return character.empty() || isSpace(character[0]) || isBar(character);
    };
    while (!line.empty() && row.size() < 100) {
        std::string_view cell = takeCharacter(line);
        if (parts(cell))
            continue;
        while (asTokens && !parts(firstCharacter(line)))
            cell = spanning(cell, takeCharacter(line));
        row.addField(cell);
    }
    return row;
}

bool hasBar(std::string_view line)
{
    return line.contains('|') || line.contains('!') || line.contains("│") || line.contains("║");
}

Result<Sudoku> withPencilMarks(Rows rows, Source& source)
{
    if (const Status shape = checkSquare(rows, Sudoku::side, Message::tr("a sudoku"), source); !shape)
        return failure(shape);
    Sudoku sudoku;
    for (const Cell cell : Sudoku::cells()) {
        const Row& row = rows[static_cast<std::size_t>(cell.y)];
        const auto x = static_cast<std::size_t>(cell.x);
        if (row.cell(x).size() > 1 && consistsOf(row.cell(x), "123456789")) {
            for (const char digit : row.cell(x))
                sudoku.setPencilMarks(cell, sudoku.pencilMarks(cell) | onlyDigit(digit - '0'));
        } else if (const Status read = readSudokuCell(row, x, cell, sudoku, source); !read) {
            return failure(read);
        }
    }
    return sudoku;
}

Status readRuled(Source& source, const Sink<Sudoku>& sink, bool asTokens)
{
    const bool hasDashBlanks = usesDashesForBlanks(source.text());
    Heading heading(source);
    std::vector<Row> rows;
    std::string_view lastTitle;
    const auto finish = [&]() -> Status {
        if (rows.empty())
            return {};
        const std::vector<Row> grid = std::exchange(rows, {});
        if (grid.size() + 1 == side && characterCount(lastTitle) == characterCount(grid.front().text()))
            return source.error(
                lastTitle, Message::tr("%1 looks like a damaged first row; a title starts with # and a space")
                               .arg(inQuotes(lastTitle)));
        const Result<Sudoku> sudoku = asTokens ? withPencilMarks(grid, source) : readSudoku(grid, source);
        return sudoku ? sink(*sudoku, grid.front().text(), heading.take()) : failure(sudoku);
    };

    Lines lines(source);
    while (const auto untrimmed = lines.next()) {
        const std::string_view line = trimmed(*untrimmed);
        const bool isTitle = isHeadingLine(line) && (isComment(line) || !hasBar(line));
        if (isTitle && !isComment(line) && !rows.empty() && rows.size() < side)
            return source.error(line,
                                Message::tr("%1 stands inside a board; expected a row").arg(inQuotes(line)));
        const bool isGap = line.empty() || isRule(line, hasDashBlanks);
        if (!isTitle && !isGap) {
            rows.push_back(cellsOn(line, asTokens));
            source.layout().cellsApart = line.contains(' ');
        }
        // A blank line may separate the bands (three rows) of one grid, but anywhere else it ends the grid.
        const bool ends = isTitle || rows.size() > side || (isGap && rows.size() == side)
                          || (line.empty() && rows.size() % 3 != 0);
        if (const Status finished = ends ? finish() : Status{}; !finished)
            return finished;
        if (isTitle)
            heading.add(lastTitle = line);
    }
    const Status finished = finish();
    heading.finish();
    return finished;
}

} // namespace

Fit recogniseGrid(const Sample& sample)
{
    const bool hasDashBlanks = usesDashesForBlanks(sample.text);
    std::size_t rows = 0;
    int oddLines = 0;
    for (const std::string_view line : sample.lines) {
        if (isRule(line, hasDashBlanks)) {
            if (rows == 3)
                return {Fit::Certain};
        } else if (!isHeadingLine(line)) {
            const Row row = cellsOn(line, false);
            if (hasBar(line) && row.size() + 1 >= side && row.size() <= side + 1
                && (row.size() == side || std::ranges::any_of(line, isDigit)))
                return {Fit::Certain};
            // One line of another length may be a damaged row.
            if (row.size() != side ? ++oddLines > 1 : ++rows > 3)
                break;
        }
    }
    return noFit(Message::tr("it has no rules between its boxes"));
}

Status readGrid(Source& source, const Sink<Sudoku>& sink)
{
    return readRuled(source, sink, false);
}

Status writeGrid(const Sudoku& sudoku, const Layout& layout, Output& out)
{
    if (layout.isBareGrid) {
        for (int y = 0; y < Sudoku::side; ++y)
            out << rowText(sudoku, y, layout.blank) << '\n';
        return {};
    }
    const bool isFramed = layout.cellsApart.value_or(true);
    constexpr std::string_view frame = "+-------+-------+-------+\n";
    for (int y = 0; y < Sudoku::side; ++y) {
        if (y % 3 == 0 && (isFramed || y > 0))
            out << (isFramed ? frame : "-----------\n");
        for (int x = 0; const char symbol : rowText(sudoku, y, layout.blank)) {
            if (x % 3 == 0 && (isFramed || x > 0))
                out << (isFramed ? "| " : "|");
            out << symbol << (isFramed ? " " : "");
            ++x;
        }
        out << (isFramed ? "|\n" : "\n");
    }
    out << (isFramed ? frame : "");
    return {};
}

Fit recogniseCandidates(const Sample& sample)
{
    const auto hasPencilMarks = [](std::string_view line) {
        if (!hasBar(line) || isHeadingLine(line))
            return false;
        const Row row = cellsOn(line, true);
        return row.size() == side && row.symbols().contains(Row::other)
               && std::ranges::count_if(line, isDigit) > 1 && cellsOn(line, false).size() > side + 1;
    };
    return certainIf(std::ranges::any_of(sample.lines, hasPencilMarks),
                     Message::tr("no cell holds several digits"));
}

Status readCandidates(Source& source, const Sink<Sudoku>& sink)
{
    return readRuled(source, sink, true);
}

Status writeCandidates(const Sudoku& sudoku, const Layout& /*layout*/, Output& out)
{
    bool hasMarks = false;
    for (const Cell cell : Sudoku::cells())
        hasMarks = hasMarks || sudoku.pencilMarks(cell) != 0;
    const Sudoku marked = hasMarks ? sudoku : Candidates(sudoku).grid();
    const auto tokenOf = [&marked](Cell cell) {
        std::string token;
        for (const int digit : digitsIn(marked.pencilMarks(cell)))
            token += std::to_string(digit);
        // A lone mark would be read as a digit, so it is left out.
        return token.size() > 1 ? token : rowText(marked, cell.y).substr(static_cast<std::size_t>(cell.x), 1);
    };

    std::size_t width = 1;
    for (const Cell cell : Sudoku::cells())
        width = std::max(width, tokenOf(cell).size());
    const std::string box = std::string(3 * width + 4, '-') + '+';
    const std::string rule = '+' + box + box + box + '\n';
    for (const Cell cell : Sudoku::cells()) {
        out << (cell.x == 0 && cell.y % 3 == 0 ? rule : "") << (cell.x % 3 == 0 ? "| " : "") << tokenOf(cell)
            << std::string(width + 1 - tokenOf(cell).size(), ' ')
            << (cell.x + 1 == Sudoku::side ? "|\n" : "");
    }
    out << rule;
    return {};
}

} // namespace gridwright
