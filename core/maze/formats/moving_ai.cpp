#include "core/grid/limits.h"
#include "core/maze/formats/cell_grid.h"
#include "core/maze/formats/formats.h"
#include "core/text/characters.h"
#include "core/text/lines.h"

#include <algorithm>

// The maps of the Moving AI pathfinding benchmarks have four lines of header, and then a character a cell.
namespace gridwright {
namespace {

constexpr Alphabet terrain{U"@OT", U".", U"", U"", U"GSW"};

std::string keywordOf(std::string_view line)
{
    return lowerCased(takeWord(line).substr(0, 8));
}

Result<Size> readHeader(Lines& lines, Heading& heading, const Source& source)
{
    Size size;
    while (const auto line = lines.next()) {
        const std::string keyword = keywordOf(*line);
        const auto words = wordsOf(*line, 3);
        if (keyword == "map" && words.size() == 1) {
            if (size.area() == 0)
                return source.error(*line,
                                    Message::tr("expected the lines 'height' and 'width' before 'map'"));
            return size;
        }
        if (keyword == "height" || keyword == "width") {
            const int cells = words.size() == 2 ? toInt(words[1]).value_or(0) : 0;
            if (cells > limits::mazeSide)
                return source.mazeTooLarge(*line);
            if (cells < 1)
                return source.error(
                    *line,
                    Message::tr("found %1; expected %2").arg(inQuotes(*line)).arg(Message::tr("a number")));
            (keyword == "height" ? size.height : size.width) = cells;
        } else if (keyword != "type" && !line->empty()) {
            heading.add(*line);
        }
    }
    return source.error(source.text(), Message::tr("the header has no line 'map'"));
}

} // namespace

Fit recogniseMovingAi(const Sample& sample)
{
    const auto isHeader = [](std::string_view line) {
        const std::string keyword = keywordOf(line);
        const auto words = wordsOf(line, 3);
        return lowerCased(line) == "map"
               || (words.size() == 2
                   && (keyword == "type" ? words[1] == "octile"
                                         : (keyword == "height" || keyword == "width") && toInt(words[1])));
    };
    return certainIf(
        std::ranges::count_if(std::span(sample.lines).first(std::min<std::size_t>(sample.lines.size(), 8)),
                              isHeader)
            >= 3,
        Message::tr("it has no header with type, height, width and map"));
}

Status readMovingAi(Source& source, const Sink<Maze>& sink)
{
    Heading heading(source);
    Lines lines(source);
    const Result<Size> size = readHeader(lines, heading, source);
    if (!size)
        return failure(size);
    std::vector<std::string_view> rows;
    while (const auto line = lines.next()) {
        const std::string_view row = trimmed(*line);
        if (row.empty())
            continue;
        if (std::ssize(rows) == size->height && isHeadingLine(row)) {
            source.skip(row);
        } else if (std::ssize(rows) == size->height || std::ssize(row) != size->width) {
            return source.error(
                row, Message::tr("this row does not fit the header, which gives %1 rows of %2 cells")
                         .arg(size->height)
                         .arg(size->width));
        } else {
            rows.push_back(row);
        }
    }
    if (std::ssize(rows) < size->height)
        return source.error(rows.empty() ? source.text() : rows.back(),
                            Message::tr("the rows end after %1 of %2").arg(rows.size()).arg(size->height));

    const auto rest = [&rows](Cell at) {
        return rows[static_cast<std::size_t>(at.y)].substr(static_cast<std::size_t>(at.x));
    };
    Result<Maze> maze =
        readCellGrid({.size = *size,
                      .at = [&](Cell at) -> char32_t { return static_cast<unsigned char>(rest(at).front()); },
                      .placeOf = [&](Cell at) { return firstCharacter(rest(at)); },
                      .alphabet = &terrain,
                      .isExact = true},
                     source);
    return maze ? sink(std::move(*maze), rows.front(), heading.take()) : failure(maze);
}

} // namespace gridwright
