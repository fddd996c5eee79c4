#include "core/grid/limits.h"
#include "core/maze/formats/cell_walls.h"
#include "core/maze/formats/formats.h"
#include "core/text/characters.h"
#include "core/text/lines.h"
#include "core/text/number_pair.h"
#include "core/text/row.h"

#include <algorithm>

// The `hex` format has a digit for each cell, which is the sum of its walls: N=1, E=2, S=4 and W=8.
namespace gridwright {
namespace {

constexpr std::string_view hexDigits = "0123456789ABCDEFabcdef";
constexpr std::string_view hexSeparators = " \t,;";

int valueOf(char digit)
{
    return isDigit(digit) ? digit - '0' : (digit | 0x20) - 'a' + 10;
}

bool isHexRow(const Row& row)
{
    return row.size() > 0 && consistsOf(row.symbols(), hexDigits);
}

/// A line above the rows is a title if it has a word and is not as long as a row.
bool isTitle(std::string_view line, std::string_view below)
{
    const Row row = Row::ofCharacters(line, hexSeparators);
    const bool isLikeRow = row.size() == Row::ofCharacters(below, hexSeparators).size()
                           && !isComment(line.contains(' ') ? line : "");
    return !isHexRow(row) && isHeadingLine(line)
           && (!isLikeRow || (line.contains(' ') && !below.contains(' ')));
}

Result<Maze> mazeOf(Rows rows, Source& source)
{
    const std::size_t width = usualWidth(rows);
    if (std::max(width, rows.size()) > limits::mazeSide)
        return source.mazeTooLarge(rows.front().text());
    const Size size{static_cast<int>(width), static_cast<int>(rows.size())};
    CellWalls walls(size, source);
    for (int y = size.height; const Row& row : rows) {
        if (const std::size_t bad = row.symbols().find_first_not_of(hexDigits); bad != std::string::npos)
            return source.error(row.cell(bad), Message::tr("found %1; expected %2")
                                                   .arg(inQuotes(row.cell(bad)))
                                                   .arg(Message::tr("a hex digit")));
        if (row.size() != width || width == 0)
            return source.error(row.text(), Message::tr("this row has %n cell(s); expected %1", nullptr,
                                                        static_cast<int>(row.size()))
                                                .arg(width));
        --y;
        for (std::size_t x = 0; x < width; ++x) {
            const auto has = [value = valueOf(row.symbols()[x])](int bit) { return (value & bit) != 0; };
            walls.add({static_cast<int>(x), y}, {has(1), has(2), has(4), has(8)}, row.cell(x));
        }
    }
    return walls.take();
}

Status markEnd(const NumberPair& end, Maze& maze, const Source& source)
{
    const Cell cell{end.first, maze.size().height - 1 - end.second};
    if (!maze.size().contains(cell))
        return source.error(
            end.text,
            Message::tr("the start or the goal %1 is not a free cell; they count from 0 at the top left")
                .arg(inQuotes(end.text)));
    if (maze.marks().start)
        maze.marks().goals.insert(cell);
    else
        maze.marks().start = cell;
    return {};
}

} // namespace

Fit recogniseHexCells(const Sample& sample)
{
    // Each wall is given twice, and the two agree only half of the time in digits that mean something else.
    int checks = 0;
    int misses = 0;
    const auto check = [&](bool holds) {
        ++checks;
        misses += holds ? 0 : 1;
    };
    std::string above;
    int westWalls = 0;
    std::size_t rows = 0;
    for (const std::string_view line : sample.lines) {
        const Row row = Row::ofCharacters(line, hexSeparators);
        const std::string& cells = row.symbols();
        // Goals in a picture may be the letters E, F and B, but they stand far apart.
        if (!isHexRow(row) || pairOn(line) || line.contains("   ") || consistsOf(line, "E ")) {
            above.clear();
            continue;
        }
        ++rows;
        westWalls += (valueOf(cells.front()) & 8) != 0 ? 1 : -1;
        check((valueOf(cells.front()) & 8) != 0);
        for (std::size_t x = 0; x < cells.size(); ++x) {
            if (x > 0)
                check((valueOf(cells[x - 1]) >> 1 & 1) == (valueOf(cells[x]) >> 3));
            if (above.size() == cells.size())
                check((valueOf(above[x]) >> 2 & 1) == (valueOf(cells[x]) & 1));
        }
        above = cells;
    }
    const bool hasLetters = std::ranges::any_of(sample.lines, [](auto line) {
        return consistsOf(line, "0123456789ABCDEFabcdef ,;\t") && !consistsOf(line, "0123456789 ,;\t");
    });
    return certainIf(westWalls > 0 && 2 * rows + 6 >= sample.lines.size() && hasLetters && checks >= 6
                         && misses * 6 <= checks,
                     Message::tr("it has no rows of hex digits that agree about their walls"));
}

Status readHexCells(Source& source, const Sink<Maze>& sink)
{
    Heading heading(source);
    std::vector<Row> rows;
    std::vector<NumberPair> ends;
    bool isPastRows = false;
    Lines lines(source);
    while (const auto untrimmed = lines.next()) {
        const std::string_view line = trimmed(*untrimmed);
        const Row row = Row::ofCharacters(line, hexSeparators);
        const bool isRowWide = !rows.empty() && row.size() == rows.back().size();
        if (line.empty()) {
            isPastRows = !rows.empty();
        } else if (rows.empty() && isTitle(line, trimmed(lines.ahead().next().value_or("")))) {
            heading.add(line);
        } else if (const auto pair = rows.empty() || (isRowWide && !isPastRows) ? std::nullopt : pairOn(line);
                   pair && ends.size() < 2) {
            ends.push_back(*pair);
        } else if (!ends.empty() || (isPastRows && !isRowWide)) {
            source.skip(line);
        } else if (rows.size() > limits::mazeSide) {
            return source.mazeTooLarge(line);
        } else {
            rows.push_back(row);
        }
    }
    if (rows.empty())
        return {};
    Result<Maze> maze = mazeOf(rows, source);
    for (const NumberPair& end : ends) {
        if (const Status marked = maze ? markEnd(end, *maze, source) : Status(); !marked)
            return marked;
    }
    return maze ? sink(std::move(*maze), rows.front().text(), heading.take()) : failure(maze);
}

} // namespace gridwright
