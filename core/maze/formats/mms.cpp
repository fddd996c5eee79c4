#include "core/grid/cell_range.h"
#include "core/grid/limits.h"
#include "core/maze/formats/cell_walls.h"
#include "core/maze/formats/formats.h"
#include "core/text/characters.h"
#include "core/text/lines.h"

#include <algorithm>

namespace gridwright {
namespace {

struct CellLine {
    Cell cell;
    std::array<bool, 4> walls{};
};

/// Parses an `X Y N E S W` line. The error is the word that does not fit, or is empty if a word is missing.
std::expected<CellLine, std::string_view> parse(std::string_view line)
{
    CellLine parsed;
    for (int* coordinate : {&parsed.cell.x, &parsed.cell.y}) {
        const std::string_view word = takeWord(line);
        *coordinate = toInt(word).value_or(-1);
        if (*coordinate < 0)
            return std::unexpected(word);
    }
    for (bool& isWall : parsed.walls) {
        const std::string_view word = takeWord(line);
        if (word != "0" && word != "1")
            return std::unexpected(word);
        isWall = word == "1";
    }
    if (!line.empty())
        return std::unexpected(takeWord(line));
    return parsed;
}

bool isText(std::string_view line)
{
    return !isDigit(trimmed(line).front()) && isHeadingLine(line);
}

Result<Size> measure(Source& source, Heading& heading)
{
    Size size;
    Lines lines(source.text());
    while (const auto line = lines.next()) {
        if (line->empty())
            continue;
        if (isText(*line)) {
            heading.add(*line);
            continue;
        }
        const auto parsed = parse(*line);
        if (!parsed) {
            return source.error(parsed.error(),
                                Message::tr("found %1; expected X Y N E S W, with 0 or 1 for each wall")
                                    .arg(inQuotes(parsed.error().empty() ? *line : parsed.error())));
        }
        if (std::max(parsed->cell.x, parsed->cell.y) >= limits::mazeSide)
            return source.mazeTooLarge(*line);
        size = {std::max(size.width, parsed->cell.x + 1), std::max(size.height, parsed->cell.y + 1)};
    }
    return size;
}

} // namespace

Fit recogniseMms(const Sample& sample)
{
    // Spaced rows of a maze 5 cells wide look similar, but repeat their first two numbers or hold 2s and 3s.
    Fit noCells = noFit(Message::tr("most of its lines are not cells such as 0 0 1 0 1 1"));
    std::set<Cell> cells;
    std::size_t lines = 0;
    for (const std::string_view line : sample.lines) {
        lines += isText(line) ? 0U : 1U;
        if (const auto parsed = parse(line))
            cells.insert(parsed->cell);
        else if (lines == 1 && !isText(line) && !isDigit(line.front()))
            return noCells; // a table's column letters
    }
    return cells.size() * 4 >= lines * 3 && !cells.empty() ? Fit{Fit::Likely} : noCells;
}

Status readMms(Source& source, const Sink<Maze>& sink)
{
    Heading heading(source);
    const Result<Size> size = measure(source, heading);
    if (!size || size->area() == 0)
        return size ? Status{} : failure(size);

    CellWalls walls(*size, source);
    std::string_view last;
    Lines lines(source);
    while (const auto line = lines.next()) {
        const auto parsed = parse(*line);
        if (!parsed)
            continue;
        if (walls.isListed(parsed->cell))
            return source.error(
                *line,
                Message::tr("cell %1 %2 is listed a second time").arg(parsed->cell.x).arg(parsed->cell.y));
        walls.add(parsed->cell, parsed->walls, last = *line);
    }
    for (const Cell cell : cellsOf(*size)) {
        if (!walls.isListed(cell)) {
            return source.error(last,
                                Message::tr("cell %1 %2 is missing; expected every cell of a %3×%4 maze")
                                    .arg(cell.x)
                                    .arg(cell.y)
                                    .arg(size->width)
                                    .arg(size->height));
        }
    }
    return sink(walls.take(), source.text(), heading.take());
}

Status writeMms(const Maze& maze, const Layout& /*layout*/, Output& out)
{
    for (int x = 0; x < maze.size().width && out.isOpen(); ++x) {
        for (int y = 0; y < maze.size().height; ++y) {
            out << x << ' ' << y;
            // `isOpen` is false at the edge, so the border is written closed; mms refuses a file with gaps.
            for (const Direction side : allDirections)
                out << (maze.isOpen({x, y}, side) ? " 0" : " 1");
            out << '\n';
        }
    }
    return {};
}

} // namespace gridwright
