#include "core/grid/limits.h"
#include "core/maze/formats/formats.h"
#include "core/maze/formats/line_picture.h"
#include "core/text/characters.h"

#include <algorithm>
#include <numeric>

// The `box` format is a line picture in box-drawing characters, or a compact one that has only its posts.
namespace gridwright {
namespace {

constexpr std::u32string_view withArmDown = U"│┃║┌┐├┤┬┼╷╻┏┓┣┫┳╋╔╗╠╣╦╬╭╮╒╓╕╖╞╟╡╢╤╥╪╫";
constexpr std::u32string_view withArmRight = U"─━═┌└├┬┴┼╶╺┏┗┣┳┻╋╔╚╠╦╩╬╭╰╒╓╘╙╞╟╤╥╧╨╪╫";

bool isJunction(char32_t symbol)
{
    return isBoxSymbol(symbol) && !isUprightWall(symbol);
}

PictureLines boxLines()
{
    return {[](std::string_view line) {
                const std::u32string symbols = decodedLine(trimmed(line).substr(0, 400));
                return std::ranges::any_of(symbols, isBoxSymbol) && !isComment(line)
                       && (!holdsWord(line) || isBoxSymbol(symbols.front()));
            },
            [](std::string_view line) {
                return std::ranges::any_of(decodedLine(line.substr(0, 400)), isJunction);
            }};
}

/// The full form has only upright walls on its odd lines.
bool isCompact(const Picture& picture)
{
    int odd = 0;
    for (int y = 1; y < picture.size().height; y += 2)
        odd += std::ranges::any_of(decodedLine(picture.lines()[static_cast<std::size_t>(y)]), isJunction) ? 1
                                                                                                          : 0;
    return odd > 0 && 3 * odd >= picture.size().height / 2;
}

Result<Maze> readCompact(const Picture& picture, Source& source)
{
    const auto [columns, lines] = picture.size();
    int step = columns - 1;
    int longest = 0;
    for (int y = 0; y < lines; ++y) {
        const bool isFull = picture.lengthOf(y) == columns;
        longest += isFull ? 1 : 0;
        for (Cell at{0, y}; at.x < columns; ++at.x) {
            const char32_t symbol = picture.at(at);
            if (symbol != ' ' && !isBoxSymbol(symbol) && !isArrow(symbol))
                return picture.unexpected(at, Message::tr("a box-drawing character or a space"), source);
            if (isFull && isBoxSymbol(symbol) && !isLevelWall(symbol))
                step = std::gcd(step, at.x);
        }
    }
    for (int y = 0; y < lines; ++y) {
        const int length = picture.lengthOf(y);
        if (length == columns && longest == 1)
            return source.error(picture.lines()[static_cast<std::size_t>(y)],
                                Message::tr("this row is longer than the others"));
        if (step > 0 && length > 0 && (length - 1) % step != 0 && !isLevelWall(picture.at({length - 1, y})))
            return source.error(picture.lines()[static_cast<std::size_t>(y)],
                                Message::tr("this row is shorter than the others"));
    }
    if (step == 0)
        return picture.unexpected({1, 0}, Message::tr("a post"), source);
    const Size size{(columns - 1) / step, lines - 1};
    if (std::max(size.width, size.height) > limits::mazeSide)
        return source.mazeTooLarge(picture.lines().front());

    Maze maze(size);
    for (const Cell post : cellsOf(maze.corners())) {
        const Cell at{post.x * step, post.y};
        const Cell corner{post.x, size.height - post.y};
        if (post.y < size.height)
            maze.set({corner + Cell{0, -1}, Line::Up}, withArmDown.contains(picture.at(at)));
        if (post.x < size.width)
            maze.set({corner, Line::Right}, step > 1 ? isLevelWall(picture.at(at + Cell{1, 0}))
                                                     : withArmRight.contains(picture.at(at)));
    }
    return maze;
}

} // namespace

Fit recogniseBoxDrawing(const Sample& sample)
{
    const PictureLines kinds = boxLines();
    const auto drawn = std::ranges::count_if(sample.lines, kinds.isAny);
    const bool hasFramedWord = std::ranges::any_of(sample.lines, [&](auto line) {
        return kinds.isAny(line) && holdsWord(line) && std::ranges::count(line, ' ') < 8 && drawn <= 4;
    });
    return certainIf(drawn >= 2 && !hasFramedWord && std::ranges::count_if(sample.lines, kinds.isPosts) >= 2
                         && !looksLikeRuledSudoku(sample, kinds),
                     Message::tr("it has no maze drawn in box-drawing characters"));
}

Status readBoxDrawing(Source& source, const Sink<Maze>& sink)
{
    const auto read = [](const Picture& picture, Source& from) {
        return isCompact(picture) ? readCompact(picture, from) : readLinePicture(picture, from);
    };
    return readPictures(source, boxLines(), read, sink);
}

} // namespace gridwright
