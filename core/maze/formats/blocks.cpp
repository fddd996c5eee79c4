#include "core/grid/cell_range.h"
#include "core/grid/limits.h"
#include "core/maze/border.h"
#include "core/maze/formats/formats.h"
#include "core/maze/formats/picture.h"
#include "core/text/characters.h"

#include <algorithm>

namespace gridwright {
namespace {

constexpr std::string_view symbols = "# .SAEBG";

bool isBlockLine(std::string_view line)
{
    line = trimmed(line);
    const auto blocks = static_cast<std::size_t>(std::ranges::count(line, '#'));
    const bool isFramed = blocks >= 3 && line.starts_with('#') && line.ends_with('#');
    return !line.empty() && (consistsOf(line, symbols) || (blocks >= 2 && (isFramed || !holdsWord(line))));
}

bool isPostLine(std::string_view line)
{
    return !trimmed(line).contains("  ") && consistsOf(line, "# ");
}

bool isBlock(const Picture& picture, Cell position)
{
    return picture.at(position) == '#';
}

/// Whether cells at odd positions, with walls between them, give the same passages as the picture.
bool fitsLattice(const Picture& picture)
{
    const Size size = picture.size();
    if (size.width % 2 == 0 || size.height % 2 == 0 || size.width < 3 || size.height < 3)
        return false;
    for (const Cell at : cellsOf(size)) {
        if (at.x % 2 != at.y % 2)
            continue;
        if (isBlock(picture, at) == (at.x % 2 == 0))
            continue;
        if (isBlock(picture, at))
            return false;
        const auto isWall = [&](Direction way) {
            return size.contains(neighbour(at, way)) && isBlock(picture, neighbour(at, way));
        };
        if (std::ranges::count_if(allDirections, isWall) > 1)
            return false;
    }
    return true;
}

Maze wallsOfLattice(const Picture& picture)
{
    Maze maze({picture.size().width / 2, picture.size().height / 2});
    for (const Cell corner : cellsOf(maze.corners())) {
        const Cell post{2 * corner.x, 2 * (maze.size().height - corner.y)};
        maze.set({corner, Line::Up}, post.y > 0 && isBlock(picture, post + Cell{0, -1}));
        maze.set({corner, Line::Right}, isBlock(picture, post + Cell{1, 0}));
    }
    return maze;
}

Maze wallsOfBlockedCells(const Picture& picture)
{
    Maze maze = borderedMaze(picture.size());
    for (const Cell cell : cellsOf(maze.size())) {
        if (isBlock(picture, {cell.x, maze.size().height - 1 - cell.y})) {
            for (const Direction side : allDirections)
                maze.set(wallOf(cell, side), true);
        }
    }
    return maze;
}

Status readMarks(const Picture& picture, int step, Maze& maze, Source& source)
{
    const auto [width, height] = maze.size();
    for (const Cell at : cellsOf(picture.size())) {
        const char c = picture.at(at);
        if (c == '#' || c == ' ' || c == '.')
            continue;
        // A mark in a gap of the border belongs to the cell just inside the gap.
        const Cell cell{std::min(at.x / step, width - 1), height - 1 - std::min(at.y / step, height - 1)};
        if (c == 'E' || c == 'B' || c == 'G') {
            maze.marks().goals.insert(cell);
        } else if ((c == 'S' || c == 'A') && !maze.marks().start) {
            maze.marks().start = cell;
        } else {
            return source.error(picture.placeOf(at),
                                Message::tr("found %1; expected #, a space, a goal E or the one start S")
                                    .arg(inQuotes(picture.placeOf(at))));
        }
    }
    return {};
}

Result<Maze> readPicture(const Picture& picture, Source& source)
{
    const int longest = std::max(picture.size().width, picture.size().height);
    const bool isLattice = longest <= 2 * limits::mazeSide + 1 && fitsLattice(picture);
    if (!isLattice && longest > limits::mazeSide)
        return source.mazeTooLarge(picture.lines.front());
    if (picture.lines.size() < 2)
        return source.error(picture.lines.front(),
                            Message::tr("this line stands alone; expected a picture of several lines"));
    if (!isLattice) {
        source.warn(
            picture.lines.front(),
            Message::tr("the picture is no lattice of cells and walls, so each character is read as a cell"));
        source.leaveOut(Leftover::Spelling);
    }

    Maze maze = isLattice ? wallsOfLattice(picture) : wallsOfBlockedCells(picture);
    if (const Status read = readMarks(picture, isLattice ? 2 : 1, maze, source); !read)
        return failure(read);
    return maze;
}

} // namespace

Match recogniseBlocks(const Sample& sample)
{
    // If the text also has rows of digits, the lines of # are only a frame around a comment.
    const auto isDrawn = [](auto line) { return isBlockLine(line) && std::ranges::count(line, '#') >= 2; };
    const auto isOtherRow = [](auto line) {
        const auto words = wordsOf(line, 3);
        const bool isSize = words.size() == 2 && toInt(words[0]) && toInt(words[1]) && words[0].size() <= 4;
        return !isSize && !line.contains('#') && line.size() > 1 && !holdsWord(line)
               && !consistsOf(line, "SAEBG ");
    };
    const auto hasList = [](auto line) { return line.contains('['); };
    const bool isBlocks = std::ranges::count_if(sample.lines, isDrawn) >= 2
                          && std::ranges::none_of(sample.lines, isOtherRow)
                          && std::ranges::none_of(sample.lines, hasList);
    return isBlocks ? Match::Yes : Match::No;
}

Status readBlocks(Source& source, const Sink<Maze>& sink)
{
    return scanPictures(source, {isBlockLine, isPostLine}, [&](Picture picture) -> Status {
        Result<Maze> maze = readPicture(picture, source);
        if (!maze)
            return failure(maze);
        return sink(std::move(*maze), picture.lines.front(), std::move(picture.caption));
    });
}

Status writeBlocks(const Maze& maze, const Layout& /*layout*/, Output& out)
{
    const auto [width, height] = maze.size();
    const auto markOf = [&maze](Cell cell) {
        if (maze.marks().start == cell)
            return 'S';
        return maze.marks().goals.contains(cell) ? 'E' : ' ';
    };
    const auto block = [&maze](Wall wall) { return maze.has(wall) ? '#' : ' '; };
    for (int y = height; y >= 0 && out.isOpen(); --y) {
        if (y < height) {
            for (int x = 0; x < width; ++x)
                out << block({{x, y}, Line::Up}) << markOf({x, y});
            out << block({{width, y}, Line::Up}) << '\n';
        }
        for (int x = 0; x < width; ++x)
            out << '#' << block({{x, y}, Line::Right});
        out << "#\n";
    }
    return {};
}

} // namespace gridwright
