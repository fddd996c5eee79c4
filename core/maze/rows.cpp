#include "core/maze/rows.h"

#include "core/grid/limits.h"
#include "core/maze/border.h"
#include "core/text/characters.h"

#include <algorithm>
#include <utility>

namespace gridwright {
namespace {

constexpr bool isCode(char symbol)
{
    return symbol >= '0' && symbol <= '3';
}

std::size_t firstBadCode(const Row& row, std::size_t from = 0)
{
    const std::string_view rest = std::string_view(row.symbols()).substr(from);
    return from
           + static_cast<std::size_t>(std::ranges::find_if_not(rest, [](char c) { return isCode(c); })
                                      - rest.begin());
}

Status checkRow(const Row& row, std::size_t width, Source& source)
{
    if (row.size() > limits::textSide)
        return source.mazeTooLarge(row.cell(limits::textSide));
    for (std::size_t x = firstBadCode(row); x < row.size(); x = firstBadCode(row, x + 1)) {
        if (row.symbols()[x] != Row::empty) {
            return source.error(
                row.cell(x),
                Message::tr("%1 is not a corner code; expected 0, 1, 2 or 3").arg(inQuotes(row.cell(x))));
        }
        source.warnOnce(row.cell(x), Message::tr("empty fields are read as code 0"));
    }
    if (row.size() != width) {
        return source.error(row.text(),
                            Message::tr("this row has %n code(s); expected %1, as in the other rows", nullptr,
                                        static_cast<int>(row.size()))
                                .arg(width));
    }
    return {};
}

void packRow(std::string_view codes, std::span<BitPlane::Word> up, std::span<BitPlane::Word> right)
{
    for (std::size_t word = 0; word < up.size(); ++word) {
        const std::string_view part = codes.substr(word * BitPlane::wordBits, BitPlane::wordBits);
        BitPlane::Word upBits = 0;
        BitPlane::Word rightBits = 0;
        for (std::size_t bit = 0; bit < part.size(); ++bit) {
            const auto code = static_cast<BitPlane::Word>(isCode(part[bit]) ? part[bit] - '0' : 0);
            upBits |= (code >> 1) << bit;
            rightBits |= (code & 1) << bit;
        }
        up[word] = upBits;
        right[word] = rightBits;
    }
}

std::string codesFor(const Tiling& tiling, Cell place)
{
    int bits = 0;
    for (const Line line : allLines)
        bits |= tiling.hasPlaceFor({place, line}) ? static_cast<int>(line) : 0;
    std::string codes = "0";
    for (int code = 1; code <= bits; ++code) {
        if ((code & ~bits) == 0)
            codes += ", " + std::to_string(code);
    }
    return codes;
}

} // namespace

Result<Maze> readMaze(Rows rows, Source& source)
{
    if (rows.size() > limits::textSide)
        return source.mazeTooLarge(rows[limits::textSide].text());
    const std::size_t width = usualWidth(rows);
    for (const Row& row : rows) {
        if (const Status checked = checkRow(row, width, source); !checked)
            return failure(checked);
    }

    std::optional<Maze> maze = readMazeLeniently(rows);
    if (!maze) {
        return source.error(rows.front().text(),
                            Message::tr("too little for a maze; expected at least 2 rows of 2 corner codes"));
    }
    if (auto warning = strayLineWarning(*maze)) {
        const Cell corner = strayLines(*maze).front().corner;
        source.warn(rows[static_cast<std::size_t>(corner.y)].cell(static_cast<std::size_t>(corner.x)),
                    std::move(*warning), Diagnostic::Topic::StrayLines);
    }
    return std::move(*maze);
}

Result<Maze> readTiledMaze(const GridKind& grid, Rows rows, const Source& source)
{
    const int width = grid.isRound() ? 1 : static_cast<int>(usualWidth(rows)) - 1;
    if (width > limits::mazeSide || rows.size() > limits::textSide)
        return source.mazeTooLarge(rows.front().text());
    Result<Maze> maze = Maze::on(grid, {width, static_cast<int>(rows.size()) - 1});
    if (!maze)
        return source.error(rows.front().text(), maze.error().message, maze.error().topic);

    for (Cell at; const Row& row : rows) {
        if (std::cmp_not_equal(row.size(), maze->digitsIn(at.y)))
            return source.error(row.text(), Message::tr("this row has %n code(s); expected %1", nullptr,
                                                        static_cast<int>(row.size()))
                                                .arg(maze->digitsIn(at.y)));
        for (at.x = 0; at.x < maze->digitsIn(at.y); ++at.x) {
            const auto x = static_cast<std::size_t>(at.x);
            const int code = row.symbols()[x] - '0';
            maze->setCode(at, code);
            if (maze->code(at) != code)
                return source.error(row.cell(x),
                                    Message::tr("%1 is no code for this place; expected one of %2")
                                        .arg(inQuotes(row.cell(x)))
                                        .arg(codesFor(*maze->tiling(), at)));
        }
        ++at.y;
    }
    return maze;
}

std::optional<Maze> readMazeLeniently(Rows rows)
{
    const std::size_t width = rows.empty() ? 0 : rows.front().size();
    if (std::min(width, rows.size()) < 2 || std::max(width, rows.size()) > limits::textSide
        || std::ranges::any_of(rows, [width](const Row& row) { return row.size() != width; }))
        return std::nullopt;

    Maze maze({static_cast<int>(width) - 1, static_cast<int>(rows.size()) - 1});
    for (int y = 0; const Row& row : rows) {
        packRow(row.symbols(), maze.plane(Line::Up).row(y), maze.plane(Line::Right).row(y));
        ++y;
    }
    return maze;
}

bool isWellFormedMazeText(Rows rows)
{
    if (std::ranges::any_of(rows, [](const Row& row) { return firstBadCode(row) < row.size(); }))
        return false;
    const std::optional<Maze> maze = readMazeLeniently(rows);
    return maze && isClean(*maze);
}

std::string rowText(const Maze& maze, int y)
{
    std::string text(static_cast<std::size_t>(maze.digitsIn(y)), '0');
    for (int x = 0; char& digit : text)
        digit = static_cast<char>('0' + maze.code({x++, y}));
    return text;
}

} // namespace gridwright
