#include "core/maze/formats/cell_drawing.h"
#include "core/maze/formats/cell_grid.h"
#include "core/maze/formats/formats.h"
#include "core/maze/formats/picture.h"
#include "core/text/characters.h"

#include <algorithm>

// The `blocks` format is a picture in plain text with a character for each cell, in any of the alphabets.
namespace gridwright {
namespace {

/// What the first characters of a line are made of.
struct LineMakeUp {
    LineMakeUp(std::string_view line, std::string_view wall)
    {
        line = trimmed(line);
        bool wasSolid = true;
        for (const char32_t symbol : decodedLine(line.substr(0, 400))) {
            const bool isSolid = wall.empty() ? isSolidSymbol(symbol) : wall.contains(toUtf8(symbol));
            if (isSolid)
                ++solid;
            else
                ++(isFreeSymbol(symbol) ? free : other);
            widestGap = std::max(widestGap, gap = isSolid ? 0 : gap + 1);
            wasSolid = isSolid;
        }
        isFramed = solid >= 3 && wasSolid && (line.size() > 400 || line.ends_with(firstCharacter(line)));
    }

    int solid = 0;
    int free = 0;
    int other = 0;
    int gap = 0;
    int widestGap = 0;
    bool isFramed = false;
};

bool isBlockLine(std::string_view line, std::string_view wall)
{
    const LineMakeUp makeUp(line, wall);
    if (makeUp.other == 0 || makeUp.isFramed)
        return makeUp.solid > 0
               || (makeUp.free > 0 && (!holdsWord(line) || consistsOf(line, "SE. "))
                   && !consistsOf(line, "-_ "));
    if (holdsWord(line) && (isComment(line) || wall.empty()) && makeUp.solid * 3 < makeUp.free + makeUp.other)
        return false;
    return makeUp.solid >= 2 && (!wall.empty() || 2 * makeUp.other <= makeUp.solid + makeUp.free);
}

/// A line of posts has no gap wider than one cell, which may be two characters wide.
bool isBlockPostLine(std::string_view line, std::string_view wall)
{
    const LineMakeUp makeUp(line, wall);
    return makeUp.other == 0 && makeUp.solid > 0 && (makeUp.widestGap < 2 || makeUp.solid >= 3 * makeUp.free);
}

/// Fails if one row is longer than all others, and otherwise gives the one row that is shorter, if any.
Result<std::optional<int>> checkLengths(const Picture& picture, const Source& source)
{
    std::vector<int> longest;
    std::vector<int> shorter;
    bool hasSpaces = false;
    for (int y = 0; y < picture.size().height; ++y) {
        (picture.lengthOf(y) == picture.size().width ? longest : shorter).push_back(y);
        hasSpaces = hasSpaces || picture.lines()[static_cast<std::size_t>(y)].contains(' ');
    }
    const auto lineOf = [&picture](int y) { return picture.lines()[static_cast<std::size_t>(y)]; };
    if (longest.size() == 1 && shorter.size() >= 2)
        return source.error(lineOf(longest.front()), Message::tr("this row is longer than the others"));
    const bool isDotted = std::ranges::any_of(picture.lines(), [](auto line) { return line.contains(".."); });
    if (!shorter.empty() && !hasSpaces && isDotted)
        return source.error(lineOf(shorter.front()), Message::tr("this row is shorter than the others"));
    return shorter.size() == 1 ? std::optional(shorter.front()) : std::nullopt;
}

GridFrame frameOf(const Picture& picture, Source& source)
{
    GridFrame frame;
    const std::vector<NumberPair>& above = picture.numbersAbove;
    const bool startsWithSize =
        above.size() == 2
        && std::max(above[0].first, above[0].second) == std::max(picture.size().width, picture.size().height);
    if (above.size() % 2 == 1 || startsWithSize)
        frame.size = above.front();
    if ((above.size() == 2 && !startsWithSize) || above.size() == 3)
        frame.ends = {above[above.size() - 2], above.back()};
    if (!picture.numbersBelow.empty())
        frame = {frame.size, {{picture.numbersBelow[0], picture.numbersBelow[1]}}, true};
    if (above.size() > 3 || startsWithSize || (above.size() > 1 && frame.isRowFirst))
        source.skip(above[1].text);
    return frame;
}

bool hasDigitsOfBoard(std::string_view line)
{
    return line.find_first_of("123456789") != std::string_view::npos && !holdsWord(line) && !pairOn(line);
}

/// A list or a table of these characters has its own format, and a sudoku may have `*` or `x` for blanks.
bool isRowOfAnotherFormat(std::string_view line, std::string_view wall)
{
    const LineMakeUp makeUp(line, wall);
    const bool isListed = makeUp.solid >= 2 && line.find_first_of("\"',;\t") != std::string_view::npos
                          && !line.starts_with("# ") && !holdsWord(line.substr(line.find_first_of("[{") + 1));
    const bool hasBlanks = wall.empty() && line.find_first_of("*xX") != std::string_view::npos;
    return isListed || (hasBlanks && makeUp.other >= 2 && hasDigitsOfBoard(line));
}

struct PictureSigns {
    int drawnLines = 0;
    bool hasPassage = false;
    bool hasFramedWord = false;
    bool hasOtherBoard = false;
};

PictureSigns signsIn(const Sample& sample)
{
    PictureSigns signs;
    for (const std::string_view line : sample.lines) {
        const LineMakeUp makeUp(line, sample.wall);
        const bool isOfPicture = isBlockLine(line, sample.wall);
        if (isOfPicture && makeUp.solid >= 1) {
            signs.drawnLines += makeUp.solid >= 2 || makeUp.free >= 2 ? 1 : 0;
            signs.hasPassage |= makeUp.free > 0 && !holdsWord(line);
            signs.hasFramedWord |= makeUp.isFramed && makeUp.other > 0 && holdsWord(line);
        } else if (!isComment(line) && !pairOn(line, line.data() == sample.lines.front().data())) {
            signs.hasOtherBoard |=
                line.contains('[') || (line.size() > 1 && !holdsWord(line) && !isOfPicture);
        }
    }
    return signs;
}

} // namespace

Fit recogniseBlocks(const Sample& sample)
{
    const auto anyLine = [&sample](auto test) { return std::ranges::any_of(sample.lines, test); };
    const auto isNumbers = [](std::string_view line) {
        return !isComment(line) && line.find_first_of("01,") != std::string_view::npos;
    };
    // Solid numbers belong to a matrix.
    if (!sample.wall.empty() && consistsOf(sample.wall, "0123456789-, "))
        return noFit(Message::tr("the solid cells are named by numbers"));
    if (std::ranges::count(sample.lines, "# cells") > 0 && !anyLine(isNumbers))
        return {Fit::Certain};
    if (anyLine([&sample](std::string_view line) { return isRowOfAnotherFormat(line, sample.wall); }))
        return noFit(Message::tr("it has the rows of a list, a table or a sudoku"));

    const PictureSigns signs = signsIn(sample);
    const Message tooFewLines = Message::tr("too few of its lines are drawn in solid and free cells");
    // Beside another board, lines of # may be only a frame around a comment.
    if (signs.hasOtherBoard && sample.wall.empty())
        return certainIf(signs.drawnLines >= 3 && signs.hasPassage && !signs.hasFramedWord, tooFewLines);
    if (anyLine([](std::string_view line) { return line.contains('#'); }) || !sample.wall.empty())
        return certainIf(signs.drawnLines >= 2, tooFewLines);
    const bool isEmptySudoku =
        std::ranges::count(sample.lines, sample.lines.empty() ? "" : sample.lines[0]) == 9
        && sample.lines.size() == 9;
    return certainIf(signs.drawnLines >= 2 && signs.hasPassage && !isEmptySudoku, tooFewLines);
}

Status readBlocks(Source& source, const Sink<Maze>& sink)
{
    const std::string wall = source.layout().cells.wall;
    const auto read = [](const Picture& picture, Source& from) -> Result<Maze> {
        if (picture.lines().size() < 2 && !picture.isExact)
            return from.error(picture.lines().front(),
                              Message::tr("this line stands alone; expected a picture of several lines"));
        const Result<std::optional<int>> shortRow = checkLengths(picture, from);
        if (!shortRow)
            return failure(shortRow);
        return readCellGrid({picture.size(), [&picture](Cell at) { return picture.at(at); },
                             [&picture](Cell at) { return picture.placeOf(at); }, frameOf(picture, from),
                             nullptr, true, picture.isExact, *shortRow},
                            from);
    };
    return readPictures(source,
                        {[&wall](std::string_view line) { return isBlockLine(line, wall); },
                         [&wall](std::string_view line) { return isBlockPostLine(line, wall); }, true},
                        read, sink);
}

Status writeBlocks(const Maze& maze, const Layout& layout, Output& out)
{
    const CellDrawing drawing(maze, layout, {"#", " ", "S", "E"});
    if (layout.namesReading && !drawing.isLattice())
        out << "# cells\n";
    for (int y = 0; y < drawing.size().height && out.isOpen(); ++y) {
        for (int x = 0; x < drawing.size().width; ++x)
            out << drawing.at({x, y});
        out << '\n';
    }
    return {};
}

} // namespace gridwright
