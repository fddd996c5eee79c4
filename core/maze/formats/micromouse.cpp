#include "core/grid/cell_range.h"
#include "core/grid/limits.h"
#include "core/maze/formats/formats.h"
#include "core/maze/formats/picture.h"
#include "core/text/characters.h"

#include <algorithm>

namespace gridwright {
namespace {

constexpr std::string_view posts = "o+";

/// The characters from one post to the next, or 0 if the line does not start like a line of posts.
int cellWidthOf(std::string_view line)
{
    line = trimmed(line).substr(0, 5);
    const std::size_t next = line.find_first_of(posts, 1);
    const bool isPosts = next >= 2 && next < line.size() && posts.contains(line[0])
                         && consistsOf(line.substr(1, next - 1), "-. ");
    return isPosts ? static_cast<int>(next) : 0;
}

bool isPictureLine(std::string_view line)
{
    line = trimmed(line);
    return cellWidthOf(line) > 0 || line.starts_with('|') || line.contains("---o") || line.contains("---+")
           || (!line.empty() && consistsOf(line, "|.SG "));
}

class PictureReader {
public:
    PictureReader(const Picture& picture, Source& source)
        : m_picture(picture), m_source(source), m_step(cellWidthOf(picture.lines.front()))
    {
    }

    Result<Maze> read()
    {
        const int lineCount = m_picture.size().height;
        if (m_step == 0)
            return unexpected({0, 0}, Message::tr("a line of posts and walls, such as o---o"));
        if (lineCount % 2 == 0 || lineCount == 1)
            return m_source.error(
                m_picture.lines.back(),
                Message::tr("the picture breaks off here; expected it to end with a line of posts"));
        const Size size{(static_cast<int>(m_picture.lines.front().size()) - 1) / m_step, lineCount / 2};
        if (std::max(size.width, size.height) > limits::mazeSide)
            return m_source.mazeTooLarge(m_picture.lines.front());

        Maze maze(size);
        for (int line = 0; line < lineCount && m_source.proceedTo(m_picture.placeOf({0, line})); ++line) {
            if (const Status read = readLine(line, maze); !read)
                return failure(read);
        }
        m_source.layout().cellWidth = m_step;
        m_source.layout().post = m_picture.at({0, 0});
        return maze;
    }

private:
    Status readLine(int line, Maze& maze)
    {
        const int y = maze.size().height - (line + 1) / 2;
        for (int x = 0; x <= maze.size().width; ++x) {
            const Cell at{x * m_step, line};
            if (const Status read = line % 2 == 0 ? readPost(at, {x, y}, maze) : readCell(at, {x, y}, maze);
                !read)
                return read;
        }
        const Cell end{maze.size().width * m_step + 1, line};
        return m_picture.placeOf(end).empty() ? Status{}
                                              : unexpected(end, Message::tr("the end of the line"));
    }

    Status readPost(Cell at, Cell corner, Maze& maze)
    {
        if (m_picture.at(at) != 'o' && m_picture.at(at) != '+')
            return unexpected(at, Message::tr("a post, o or +"));
        if (corner.x == maze.size().width)
            return {};
        const bool isWall = m_picture.at(at + Cell{1, 0}) == '-';
        for (Cell part = at + Cell{1, 0}; part.x < at.x + m_step; ++part.x) {
            const char c = m_picture.at(part);
            if (isWall ? c != '-' : c != ' ' && c != '.')
                return unexpected(part, Message::tr("a whole wall of dashes, or none"));
            noteUnknown(part);
        }
        maze.set({corner, Line::Right}, isWall);
        return {};
    }

    Status readCell(Cell at, Cell cell, Maze& maze)
    {
        const char side = m_picture.at(at);
        if (side != '|' && side != ' ' && side != '.')
            return unexpected(at, Message::tr("a wall | or a space"));
        noteUnknown(at);
        maze.set({cell, Line::Up}, side == '|');

        for (Cell part = at + Cell{1, 0}; part.x < at.x + m_step && cell.x < maze.size().width; ++part.x) {
            const char c = m_picture.at(part);
            if (c == 'G')
                maze.marks().goals.insert(cell);
            else if (c == 'S' && !maze.marks().start)
                maze.marks().start = cell;
            else if (c != ' ')
                return unexpected(part, Message::tr("a space, a goal G or the one start S"));
        }
        return {};
    }

    void noteUnknown(Cell at)
    {
        if (m_picture.at(at) == '.' && !m_source.leftovers().contains(Leftover::UnknownWalls)) {
            m_source.warn(m_picture.placeOf(at),
                          Message::tr("dots are unknown walls; they are read as open"));
            m_source.leaveOut(Leftover::UnknownWalls);
        }
    }

    Failure unexpected(Cell at, Message expected) const
    {
        const std::string_view found = m_picture.placeOf(at);
        return m_source.error(found, Message::tr("found %1; expected %2")
                                         .arg(found.empty() ? Message::tr("the end of the line")
                                                            : Message::verbatim(inQuotes(found)))
                                         .arg(std::move(expected)));
    }

    const Picture& m_picture;
    Source& m_source;
    int m_step;
};

} // namespace

Match recogniseMicromouse(const Sample& sample)
{
    const auto top = std::ranges::find_if(
        sample.lines, [](auto line) { return isPictureLine(line) || !isHeadingLine(line); });
    if (sample.lines.end() - top < 2 || (cellWidthOf(*top) == 0 && !top->ends_with("---o")))
        return Match::No;
    // A ruled sudoku looks similar, but its second line has digits or starts with dots for empty cells.
    const bool isSudoku = std::ranges::any_of(top[1], isDigit) || top[1].starts_with("|..");
    return isSudoku ? Match::No : Match::Yes;
}

Status readMicromouse(Source& source, const Sink<Maze>& sink)
{
    return scanPictures(source, {isPictureLine, [](std::string_view line) { return cellWidthOf(line) > 0; }},
                        [&](Picture picture) -> Status {
                            Result<Maze> maze = PictureReader(picture, source).read();
                            if (!maze)
                                return failure(maze);
                            return sink(std::move(*maze), picture.lines.front(), std::move(picture.caption));
                        });
}

Status writeMicromouse(const Maze& maze, const Layout& layout, Output& out)
{
    const auto [width, height] = maze.size();
    const auto inside = static_cast<std::size_t>(layout.cellWidth - 1);
    const std::string wall(inside, '-');
    const std::string gap(inside, ' ');
    for (int y = height; y >= 0 && out.isOpen(); --y) {
        for (int x = 0; x < width && y < height; ++x) {
            std::string cell = gap;
            if (maze.marks().start == Cell{x, y} || maze.marks().goals.contains({x, y}))
                cell[(inside - 1) / 2] = maze.marks().start == Cell{x, y} ? 'S' : 'G';
            out << (maze.has({{x, y}, Line::Up}) ? '|' : ' ') << cell;
        }
        if (y < height)
            out << (maze.has({{width, y}, Line::Up}) ? '|' : ' ') << '\n';
        for (int x = 0; x < width; ++x)
            out << layout.post << (maze.has({{x, y}, Line::Right}) ? wall : gap);
        out << layout.post << '\n';
    }
    return {};
}

} // namespace gridwright
