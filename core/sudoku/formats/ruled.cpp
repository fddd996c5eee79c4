#include "core/grid/cell_range.h"
#include "core/sudoku/candidates.h"
#include "core/sudoku/formats/formats.h"
#include "core/sudoku/formats/ruled_rows.h"
#include "core/sudoku/rows.h"
#include "core/text/characters.h"
#include "core/text/lines.h"
#include "core/text/square.h"

#include <algorithm>
#include <climits>
#include <utility>

// The `grid` and `candidates` formats. Both have lines between boxes, and differ in what a cell holds.
namespace gridwright {
namespace {

bool usesDashesForBlanks(std::string_view text)
{
    return std::ranges::any_of(openingLines(text), [](auto line) {
        return line.contains('-') && std::ranges::any_of(line, isDigit) && !isHeadingLine(line);
    });
}

/// A run of digits that is no number of the grid is a cell's pencil marks.
bool isRunOfMarks(std::string_view cell, std::size_t side)
{
    return cell.size() > 1 && consistsOf(cell, digitSymbols.substr(0, side));
}

Result<Sudoku> withPencilMarks(Rows rows, Source& source)
{
    std::vector<Row> digits;
    for (const Row& row : rows) {
        Row& plain = digits.emplace_back(row.text());
        for (std::size_t x = 0; x < row.size(); ++x)
            plain.addField(isRunOfMarks(row.cell(x), rows.size()) ? row.cell(x).substr(0, 0) : row.cell(x));
    }
    Result<Sudoku> sudoku = readSudoku(digits, source);
    if (source.layout().blank == '\0')
        source.layout().blank = '.';
    for (const Cell cell : sudoku ? sudoku->cells() : cellsOf({})) {
        for (const char symbol :
             rows[static_cast<std::size_t>(cell.y)].cell(static_cast<std::size_t>(cell.x))) {
            if (digitOf(symbol) > 0)
                sudoku->setPencilMarks(cell, sudoku->pencilMarks(cell) | onlyDigit(digitOf(symbol)));
        }
    }
    return sudoku;
}

/// The side of the grid that these rows begin.
std::size_t sideBegunBy(Rows rows, bool asTokens)
{
    return asTokens && !rows.empty() && isSudokuSide(rows.front().size()) ? rows.front().size()
                                                                          : Sudoku::usualSide;
}

bool isTitleOfGrid(std::string_view line)
{
    return isHeadingLine(line) && (isComment(line) || !hasBar(line));
}

class RuledReader {
public:
    RuledReader(Source& source, const Sink<Sudoku>& sink, bool asTokens)
        : m_source(source),
          m_sink(sink),
          m_asTokens(asTokens),
          m_hasDashBlanks(usesDashesForBlanks(source.text())),
          m_heading(source),
          m_lines(source)
    {
    }

    Status run()
    {
        while (const auto line = m_lines.next()) {
            if (const Status read = readLine(trimmed(*line)); !read)
                return read;
        }
        const Status finished = finish();
        m_heading.finish();
        return finished;
    }

private:
    Status readLine(std::string_view line)
    {
        if (m_rows.empty() && !m_asTokens && !line.empty()) {
            m_rows = takeOtherSudoku(line, m_lines, true);
            if (!m_rows.empty()) {
                m_source.layout().cellsApart = m_rows.front().text().contains(' ');
                return finish();
            }
        }
        const std::size_t side = sideBegunBy(m_rows, m_asTokens);
        const bool isTitle = isTitleOfGrid(line);
        if (isTitle && !isComment(line) && !m_rows.empty() && m_rows.size() < side)
            return m_source.error(
                line, Message::tr("%1 stands inside a board; expected a row").arg(inQuotes(line)));
        const bool isGap = line.empty() || isRule(line, m_hasDashBlanks, side);
        if (!isTitle && !isGap) {
            m_rows.push_back(cellsOn(line, m_asTokens));
            m_source.layout().cellsApart = line.contains(' ');
        }
        // A blank line may separate the bands of one grid, but anywhere else it ends the grid.
        const auto band = static_cast<std::size_t>(Houses::of(static_cast<int>(side)).box.height);
        const bool ends = isTitle || m_rows.size() > side || (isGap && m_rows.size() == side)
                          || (line.empty() && m_rows.size() % band != 0);
        Status finished = ends ? finish() : Status{};
        if (isTitle && line != "# sudoku")
            m_heading.add(m_lastTitle = line);
        return finished;
    }

    Status finish()
    {
        if (m_rows.empty())
            return {};
        const std::vector<Row> grid = std::exchange(m_rows, {});
        if (grid.size() + 1 == grid.front().size()
            && characterCount(m_lastTitle) == characterCount(grid.front().text()))
            return m_source.error(
                m_lastTitle,
                Message::tr("%1 looks like a damaged first row; a title starts with # and a space")
                    .arg(inQuotes(m_lastTitle)));
        const Result<Sudoku> sudoku =
            m_asTokens ? withPencilMarks(grid, m_source) : readSudoku(grid, m_source);
        return sudoku ? m_sink(*sudoku, grid.front().text(), m_heading.take()) : failure(sudoku);
    }

    Source& m_source;
    const Sink<Sudoku>& m_sink;
    bool m_asTokens;
    bool m_hasDashBlanks;
    Heading m_heading;
    Lines m_lines;
    std::vector<Row> m_rows;
    std::string_view m_lastTitle;
};

/// A rule with a crossing between each two boxes, for cells of this width.
std::string ruleFor(const Houses& houses, std::size_t cellWidth)
{
    std::string rule = "+";
    for (int box = 0; box < houses.box.height; ++box)
        rule += std::string(static_cast<std::size_t>(houses.box.width) * (cellWidth + 1) + 1, '-') + '+';
    return rule + '\n';
}

void writeFramed(const Sudoku& sudoku, const std::function<std::string(Cell)>& tokenOf, Output& out)
{
    std::size_t width = 1;
    for (const Cell cell : sudoku.cells())
        width = std::max(width, tokenOf(cell).size());
    const Size box = sudoku.houses().box;
    const std::string rule = ruleFor(sudoku.houses(), width);
    for (const Cell cell : sudoku.cells()) {
        out << (cell.x == 0 && cell.y % box.height == 0 ? rule : "") << (cell.x % box.width == 0 ? "| " : "")
            << tokenOf(cell) << std::string(width + 1 - tokenOf(cell).size(), ' ')
            << (cell.x + 1 == sudoku.side() ? "|\n" : "");
    }
    out << rule;
}

} // namespace

Fit recogniseGrid(const Sample& sample)
{
    constexpr std::size_t side = Sudoku::usualSide;
    if (std::ranges::any_of(sample.lines, [](auto line) { return hasBar(line) && !isComment(line); })
        && startsWithOtherSudoku(sample.text))
        return {Fit::Certain};
    const bool hasDashBlanks = usesDashesForBlanks(sample.text);
    std::size_t rows = 0;
    int oddLines = 0;
    for (const std::string_view line : sample.lines) {
        if (isRule(line, hasDashBlanks, side)) {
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
    return RuledReader(source, sink, false).run();
}

Status writeGrid(const Sudoku& sudoku, const Layout& layout, Output& out)
{
    const auto symbolAt = [&](Cell cell) {
        return sudoku.digit(cell) == 0 ? layout.blank : digitName(sudoku.digit(cell)).front();
    };
    if (needsNaming(sudoku, layout.blank))
        out << "# sudoku\n";
    if (!layout.isBareGrid && layout.cellsApart.value_or(true)) {
        writeFramed(
            sudoku, [&](Cell cell) { return sudokuField(symbolAt(cell), layout.hasNumbersForLetters); }, out);
        return {};
    }
    const Size box = layout.isBareGrid ? sudoku.size() : sudoku.houses().box;
    for (const Cell cell : sudoku.cells()) {
        if (cell.x == 0 && cell.y > 0 && cell.y % box.height == 0)
            out << std::string(static_cast<std::size_t>(sudoku.side() + box.height - 1), '-') << '\n';
        out << (cell.x > 0 && cell.x % box.width == 0 ? "|" : "") << symbolAt(cell)
            << (cell.x + 1 == sudoku.side() ? "\n" : "");
    }
    return {};
}

Fit recogniseCandidates(const Sample& sample)
{
    const auto hasPencilMarks = [&sample](std::string_view line) {
        const Row row = hasBar(line) && !isComment(line) ? cellsOn(line, true) : Row({});
        if (!isSudokuSide(row.size()))
            return false;
        // Runs such as 12 may also be the numbers of a large grid, and a small one may be written with no
        // spaces.
        int runs = 0;
        for (std::size_t x = 0; x < row.size(); ++x) {
            if (row.cell(x).size() > 1 && !isRunOfMarks(row.cell(x), row.size()))
                return false;
            runs += int{row.cell(x).size() > 1
                        && std::cmp_greater(toInt(row.cell(x)).value_or(INT_MAX), row.size())};
        }
        return runs > 0 && line.contains(' ')
               && (row.size() >= Sudoku::usualSide || !isSudokuSide(cellsOn(line, false).size())
                   || line.contains("  "))
               && (row.size() <= Sudoku::usualSide || !startsWithOtherSudoku(sample.text));
    };
    return certainIf(std::ranges::any_of(sample.lines, hasPencilMarks),
                     Message::tr("no cell holds several digits"));
}

Status readCandidates(Source& source, const Sink<Sudoku>& sink)
{
    return RuledReader(source, sink, true).run();
}

Status writeCandidates(const Sudoku& sudoku, const Layout& /*layout*/, Output& out)
{
    bool hasMarks = false;
    for (const Cell cell : sudoku.cells())
        hasMarks = hasMarks || sudoku.pencilMarks(cell) != 0;
    const Sudoku marked = hasMarks ? sudoku : Candidates(sudoku).grid();
    const auto tokenOf = [&marked](Cell cell) {
        std::string token;
        for (const int digit : digitsIn(marked.pencilMarks(cell)))
            token += digitName(digit);
        // A lone mark would be read as a digit, so it is left out.
        return token.size() > 1 ? token : rowText(marked, cell.y).substr(static_cast<std::size_t>(cell.x), 1);
    };

    writeFramed(sudoku, tokenOf, out);
    return {};
}

} // namespace gridwright
