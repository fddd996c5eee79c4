#include "core/maze/formats/line_picture.h"

#include "core/grid/limits.h"
#include "core/text/characters.h"

#include <algorithm>
#include <numeric>

namespace gridwright {
namespace {

/// A star is a post only in a picture that starts with one. Elsewhere it draws a path.
char32_t postAt(const Picture& picture, Cell at)
{
    return picture.at(at) == '*' && picture.at({0, 0}) == '*' && at.y % 2 == 0 ? U'+' : picture.at(at);
}

bool isPost(char32_t symbol)
{
    return symbol == 'o' || symbol == '+' || isUprightWall(symbol)
           || (isBoxSymbol(symbol) && !isLevelWall(symbol));
}

/// Where the posts of one line stand.
struct PostColumns {
    int first = -1;
    int last = -1;
    int count = 0;
    /// The greatest common divisor of the distances between them.
    int spacing = 0;

    bool isRegular() const { return count >= 2 && spacing * (count - 1) == last - first; }
    auto operator<=>(const PostColumns&) const = default;
};

PostColumns postsOn(const Picture& picture, int y)
{
    PostColumns posts;
    for (int x = 0; x < picture.lengthOf(y); ++x) {
        if (!isPost(postAt(picture, {x, y})))
            continue;
        posts.first = posts.count++ == 0 ? x : posts.first;
        posts.spacing = std::gcd(posts.spacing, x - posts.first);
        posts.last = x;
    }
    return posts;
}

/// How a picture's characters map to the maze's corners.
struct Geometry {
    int left = 0;
    int right = 0;
    Cell step{0, 2};
    /// Whether every corner has a post, so that a missing one is damage.
    bool hasAllPosts = false;
};

template <class T>
std::pair<T, int> commonestOf(const std::vector<T>& values)
{
    std::pair<T, int> commonest{values.front(), 0};
    for (const T& value : values) {
        if (const auto count = static_cast<int>(std::ranges::count(values, value)); count > commonest.second)
            commonest = {value, count};
    }
    return commonest;
}

/// A cell is taller than one line if the same number of lines without posts follows each line of posts.
int lineStepOf(const Picture& picture)
{
    const auto startsWithPost = [&picture](int y) {
        return y < picture.size().height && (picture.at({0, y}) == '+' || picture.at({0, y}) == 'o');
    };
    int step = 1;
    while (step < picture.size().height && !startsWithPost(step))
        ++step;
    bool isRegular = step > 2 && step < picture.size().height && (picture.size().height - 1) % step == 0;
    for (int y = 0; isRegular && y < picture.size().height; ++y)
        isRegular = startsWithPost(y) == (y % step == 0) && picture.lengthOf(y) > 0
                    && (y % step == 0 || picture.at({1, y}) != '-');
    return isRegular && (step > 4 || step == 3 || postsOn(picture, 2).count == postsOn(picture, 1).count)
               ? step
               : 2;
}

/// Goes by what most lines agree on, so that one damaged line is reported and does not change the size.
Geometry geometryOf(const Picture& picture)
{
    Geometry geometry{.step = {0, lineStepOf(picture)}};
    const int examined = std::min(picture.size().height, 200);
    std::vector<PostColumns> postLines;
    for (int y = 0; y < examined; y += geometry.step.y)
        postLines.push_back(postsOn(picture, y));
    if (const auto [usual, count] = commonestOf(postLines);
        usual.isRegular() && usual.spacing >= 2 && 2 * count >= static_cast<int>(postLines.size())
        && !isBoxSymbol(picture.at({std::max(postLines[0].first, 0), 0})))
        return {usual.first, usual.last, {usual.spacing, geometry.step.y}, true};

    std::vector<PostColumns> lines;
    std::vector<std::pair<int, int>> spans;
    for (int y = 0; y < picture.size().height; ++y) {
        lines.push_back(postsOn(picture, y));
        if (y < examined)
            spans.emplace_back(lines.back().first, lines.back().last);
    }
    const auto [span, count] = commonestOf(spans);
    std::tie(geometry.left, geometry.right) = count > 1 ? span : spans.front();
    geometry.step.x = geometry.right - geometry.left;
    for (const PostColumns& posts : lines) {
        const int finer = std::gcd(geometry.step.x, std::gcd(posts.spacing, posts.first - geometry.left));
        if (finer >= 2 && posts.count > 0 && posts.last == geometry.right)
            geometry.step.x = finer;
    }
    return geometry;
}

class LinePictureReader {
public:
    LinePictureReader(const Picture& picture, Source& source)
        : m_picture(picture), m_source(source), m_geometry(geometryOf(picture))
    {
    }

    Result<Maze> read()
    {
        const auto& [left, right, step, hasAllPosts] = m_geometry;
        const int lineCount = m_picture.size().height;
        if (step.x < 2 || left < 0)
            return unexpected({0, 0}, Message::tr("a line of posts and walls, such as o---o"));
        const Size size{(right - left) / step.x, std::max((lineCount + step.y - 2) / step.y, 1)};
        if (std::max(size.width, size.height) > limits::mazeSide)
            return m_source.mazeTooLarge(m_picture.lines().front());

        Maze maze(size);
        for (int line = 0; line < lineCount && m_source.proceedTo(m_picture.placeOf({0, line})); ++line) {
            if (const Status read = readLine(line, maze); !read)
                return failure(read);
        }
        if (lineCount != size.height * step.y + 1)
            return m_source.error(
                m_picture.lines().back(),
                Message::tr("the picture breaks off here; expected it to end with a line of posts"));
        Layout& layout = m_source.layout();
        layout.cellWidth = step.x;
        layout.post = m_picture.at({left, 0}) == '+' ? '+' : 'o';
        layout.levelWall = m_picture.lines().front().contains('=') ? '=' : '-';
        if (!hasAllPosts || step.y != 2)
            m_source.leaveOut(Leftover::Spelling);
        return maze;
    }

private:
    Status readLine(int line, Maze& maze)
    {
        const auto& [left, right, step, hasAllPosts] = m_geometry;
        const int y = maze.size().height - (line + step.y - 1) / step.y;
        for (int x = 0; x < left; ++x) {
            if (!isGap({x, line}))
                return unexpected({x, line}, Message::tr("a space"));
        }
        for (int x = 0; x <= maze.size().width; ++x) {
            const Cell at{left + x * step.x, line};
            if (const Status read =
                    line % step.y == 0 ? readPost(at, {x, y}, maze) : readCell(at, {x, y}, maze);
                !read)
                return read;
        }
        for (int x = right + 1; x < m_picture.lengthOf(line); ++x) {
            if (!isGap({x, line}))
                return unexpected({x, line}, Message::tr("the end of the line"));
        }
        return {};
    }

    Status readPost(Cell at, Cell corner, Maze& maze)
    {
        const char32_t post = postAt(m_picture, at);
        if (m_geometry.hasAllPosts ? post != 'o' && post != '+'
                                   : !isPost(post) && !isLevelWall(post) && !isGap(at))
            return unexpected(at,
                              m_geometry.hasAllPosts ? Message::tr("a post, o or +") : Message::tr("a post"));
        if (corner.x == maze.size().width)
            return {};

        const bool isWall = isLevelWall(m_picture.at(at + Cell{1, 0}));
        for (Cell part = at + Cell{1, 0}; part.x < at.x + m_geometry.step.x; ++part.x) {
            if (isWall ? !isLevelWall(m_picture.at(part)) : !isGap(part) && !takeMark(part, corner, maze))
                return unexpected(part, Message::tr("a whole wall of dashes, or none"));
        }
        maze.set({corner, Line::Right}, isWall);
        return {};
    }

    Status readCell(Cell at, Cell cell, Maze& maze)
    {
        if (isUprightWall(m_picture.at(at)))
            maze.set({cell, Line::Up}, true);
        else if (!isGap(at) && !takeMark(at, cell, maze))
            return unexpected(at, Message::tr("a wall | or a space"));

        for (Cell part = at + Cell{1, 0}; part.x < at.x + m_geometry.step.x && cell.x < maze.size().width;
             ++part.x) {
            const char32_t symbol = m_picture.at(part);
            if (symbol == ' ' || takeMark(part, cell, maze))
                continue;
            // Solvers print distances or a path into the cells.
            if (!std::u32string_view(U"0123456789*.·•").contains(symbol) && !isArrow(symbol))
                return unexpected(part, Message::tr("a space, a number, a goal G or the one start S"));
            m_source.leaveOut(Leftover::CellContents);
        }
        return {};
    }

    /// A mark in a gap of the border belongs to the cell just inside the gap.
    bool takeMark(Cell at, Cell cell, Maze& maze) const
    {
        const char32_t symbol = m_picture.at(at);
        if (symbol == 'G' || symbol == 'E' || symbol == 'F')
            maze.marks().goals.insert(maze.cells().nearestTo(cell));
        else if (symbol == 'S' && !maze.marks().start)
            maze.marks().start = maze.cells().nearestTo(cell);
        else
            return false;
        return true;
    }

    bool isGap(Cell at)
    {
        const char32_t symbol = m_picture.at(at);
        if (symbol == ' ')
            return true;
        if (symbol == '.' && !m_source.leftovers().contains(Leftover::UnknownWalls)) {
            m_source.warn(m_picture.placeOf(at),
                          Message::tr("dots are unknown walls; they are read as open"));
            m_source.leaveOut(Leftover::UnknownWalls);
        }
        if (isArrow(symbol))
            m_source.leaveOut(Leftover::Spelling);
        return symbol == '.' || isArrow(symbol);
    }

    Failure unexpected(Cell at, Message expected) const
    {
        return m_picture.unexpected(at, std::move(expected), m_source);
    }

    const Picture& m_picture;
    Source& m_source;
    Geometry m_geometry;
};

} // namespace

bool isLevelWall(char32_t symbol)
{
    return symbol == '-' || symbol == '=' || symbol == U'─' || symbol == U'━' || symbol == U'═';
}

bool isUprightWall(char32_t symbol)
{
    return symbol == '|' || symbol == U'│' || symbol == U'┃' || symbol == U'║';
}

bool isBoxSymbol(char32_t symbol)
{
    // Dashed lines are left out, because they draw a path and not a wall.
    return symbol >= 0x2500 && symbol < 0x2580 && (symbol < 0x2504 || symbol > 0x250B);
}

bool isArrow(char32_t symbol)
{
    return (symbol >= 0x2190 && symbol < 0x2200) || std::u32string_view(U"^v<>▲▼◄►◀▶⬅⬆⬇➡").contains(symbol);
}

bool looksLikeRuledSudoku(const Sample& sample, const PictureLines& kinds)
{
    bool hasCells = false;
    for (const std::string_view line : sample.lines) {
        if (kinds.isPosts(line) && (line.contains("  ") || line.contains("+ +") || line.contains("o o")))
            return false;
        if (kinds.isAny(line) && !kinds.isPosts(line))
            hasCells = hasCells || std::ranges::any_of(line, isDigit)
                       || std::ranges::count(line, '.') + std::ranges::count(line, '_') >= 9;
    }
    return hasCells && std::ranges::count_if(sample.lines, kinds.isAny) > 5;
}

Result<Maze> readLinePicture(const Picture& picture, Source& source)
{
    return LinePictureReader(picture, source).read();
}

} // namespace gridwright
