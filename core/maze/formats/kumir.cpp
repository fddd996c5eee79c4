#include "core/grid/cell_range.h"
#include "core/grid/limits.h"
#include "core/maze/border.h"
#include "core/maze/formats/formats.h"
#include "core/text/characters.h"
#include "core/text/lines.h"
#include "core/text/paste_repair.h"

#include <algorithm>
#include <charconv>

namespace gridwright {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::array<std::pair<Direction, int>, 4> wallBits{
    {{Direction::Left, 1}, {Direction::Right, 2}, {Direction::Down, 4}, {Direction::Up, 8}}};

/// Converts a cell to or from KuMir's coordinates, which count rows from the top.
Cell turned(Cell cell, Size size)
{
    return {cell.x, size.height - 1 - cell.y};
}

std::optional<Cell> pairOf(const Words& words)
{
    if (words.size() < 2 || toInt(words[0]).value_or(-1) < 0 || toInt(words[1]).value_or(-1) < 0)
        return std::nullopt;
    return Cell{*toInt(words[0]), *toInt(words[1])};
}

class FieldReader {
public:
    explicit FieldReader(Source& source) : m_source(source) {}

    Result<Maze> read()
    {
        std::array<std::string, 4> comments;
        std::size_t dataLines = 0;
        Lines lines(m_source);
        while (const auto line = lines.next()) {
            if (trimmed(*line).starts_with(';')) {
                comments[std::min<std::size_t>(dataLines, 3)].append(trimmed(*line)) += '\n';
            } else if (!line->empty()) {
                if (const Status read = readLine(*line, dataLines++); !read)
                    return failure(read);
            }
        }
        if (dataLines < 2)
            return m_source.error(m_source.text(),
                                  Message::tr("expected the field's size and then the robot's place"));
        m_source.layout().comments = std::move(comments);
        return std::move(*m_maze);
    }

private:
    Status readLine(std::string_view line, std::size_t number)
    {
        const Words words = wordsOf(line, 10);
        const std::optional<Cell> pair = pairOf(words);
        if (!pair)
            return m_source.error(
                line, Message::tr("found %1; expected two whole numbers first").arg(inQuotes(trimmed(line))));
        if (number < 2 && words.size() > 2)
            m_source.leaveOut(Leftover::Comments);
        if (number == 0)
            return readSize(line, {pair->x, pair->y});

        const Size size = m_maze->size();
        if (!size.contains(*pair)) {
            return m_source.error(spanning(words[0], words[1]),
                                  Message::tr("cell %1 %2 lies outside the %3×%4 field")
                                      .arg(pair->x)
                                      .arg(pair->y)
                                      .arg(size.width)
                                      .arg(size.height));
        }
        if (number > 1)
            return readCell(line, words, turned(*pair, size));
        m_maze->marks().start = turned(*pair, size);
        return {};
    }

    Status readSize(std::string_view line, Size size)
    {
        if (std::max(size.width, size.height) > limits::mazeSide)
            return m_source.mazeTooLarge(line);
        if (size.area() == 0)
            return m_source.error(
                line, Message::tr("the field has no cells; expected at least 1 column and 1 row"));
        m_maze = borderedMaze(size);
        return {};
    }

    Status readCell(std::string_view line, Words words, Cell cell)
    {
        if (words.size() < 6 || words.size() > 9) {
            return m_source.error(
                line, Message::tr(
                          "expected 6 to 9 fields: x y walls painted radiation temperature upper lower dot"));
        }
        constexpr std::array<std::string_view, 3> defaults{"$", "$", "0"};
        words.insert(words.end(), defaults.begin() + std::ssize(words) - 6, defaults.end());

        const int walls = toInt(words[2]).value_or(-1);
        const auto painted = toInt(words[3]);
        const auto radiation = toNumber(words[4]);
        const auto temperature = toNumber(words[5]);
        const auto dot = toInt(words[8]);
        const std::array isGood{
            walls >= 0 && walls < 16, painted.has_value(),           radiation.has_value(),
            temperature.has_value(),  characterCount(words[6]) == 1, characterCount(words[7]) == 1,
            dot.has_value()};
        if (const auto* bad = std::ranges::find(isGood, false); bad != isGood.end())
            return badField(words, static_cast<std::size_t>(bad - isGood.begin()) + 2);

        for (const auto& [side, bit] : wallBits) {
            if (walls & bit)
                m_maze->set(wallOf(cell, side), true);
        }
        const auto letter = [](std::string_view word) { return word == "$" ? 0 : codePointOf(word); };
        if (m_maze->marks().floors.contains(cell))
            m_source.warn(line, Message::tr("this cell is listed a second time; its later marks are kept"));
        m_maze->marks().floors.set(
            cell, {*painted != 0, *dot != 0, letter(words[6]), letter(words[7]), *radiation, *temperature});
        m_source.layout().hasDecimalComma = words[4].contains(',');
        return {};
    }

    Failure badField(const Words& words, std::size_t index) const
    {
        Message expected = Message::tr("a number");
        if (index == 2)
            expected = Message::tr("walls from 0 to 15");
        else if (index == 6 || index == 7)
            expected = Message::tr("one letter, or $ for none");
        return m_source.error(words[index],
                              Message::tr("found %1; expected %2").arg(inQuotes(words[index])).arg(expected));
    }

    Source& m_source;
    std::optional<Maze> m_maze;
};

/// Formats a number with six decimals as KuMir does, or with more digits if six would change the value.
std::string numberText(double value, bool withComma)
{
    std::array<char, 400> digits{};
    char* const end = digits.data() + digits.size();
    std::string text(digits.data(),
                     std::to_chars(digits.data(), end, value, std::chars_format::fixed, 6).ptr);
    if (toNumber(text) != value)
        text.assign(digits.data(), std::to_chars(digits.data(), end, value).ptr);
    std::ranges::replace(text, '.', withComma ? ',' : '.');
    return text;
}

std::string floorText(const Floor& floor, const Layout& layout)
{
    const auto letter = [](char32_t c) {
        return c <= ' ' || repairPastedText("# " + toUtf8(c)).text ? "$" : toUtf8(c);
    };
    return (floor.painted ? " 1 " : " 0 ") + numberText(floor.radiation, layout.hasDecimalComma) + ' '
           + numberText(floor.temperature, layout.hasDecimalComma) + ' ' + letter(floor.upperLetter) + ' '
           + letter(floor.lowerLetter) + (floor.dot ? " 1\n" : " \n");
}

} // namespace

Fit recogniseKumir(const Sample& sample)
{
    std::vector<Words> data;
    bool hasComments = false;
    for (const std::string_view line : sample.lines) {
        if (line.starts_with(';'))
            hasComments = hasComments || data.size() < 2 || holdsWord(line);
        else if (data.size() < 3)
            data.push_back(wordsOf(line, 6));
    }
    Fit noHeader = noFit(Message::tr("it does not start with the field's size and the robot's place"));
    if (data.empty() || !pairOf(data[0]))
        return noHeader;
    if (hasComments)
        return {Fit::Certain};

    const auto isHeader = [](const Words& words) {
        return pairOf(words) && (words.size() == 2 || !toInt(words[2]));
    };
    if (data.size() < 2 || !isHeader(data[0]) || !isHeader(data[1]))
        return noHeader;
    if (data.size() == 3)
        return certainIf(data[2].size() == 6, Message::tr("its first cell has fewer than six fields"));
    // Two lines without comments could also be two mazes of one row, each written on one line.
    const auto isRows = [](const Words& words) {
        return words[0].size() > 1 && words[0].size() == words[1].size() && consistsOf(words[0], "0123");
    };
    if (sample.extension == "fil")
        return {Fit::Certain};
    return isRows(data[1]) ? noHeader : Fit{Fit::Likely};
}

Status readKumir(Source& source, const Sink<Maze>& sink)
{
    Result<Maze> maze = FieldReader(source).read();
    return maze ? sink(std::move(*maze), source.text(), {}) : failure(maze);
}

Status writeKumir(const Maze& maze, const Layout& layout, Output& out)
{
    const auto comments = layout.comments.value_or(std::array<std::string, 4>{
        "; columns, rows\n", "; robot: x, y\n",
        "; cells: x, y, walls, painted, radiation, temperature, upper, lower, dot\n", ""});
    const Size size = maze.size();
    const Cell robot = turned(maze.marks().start.value_or(Cell{}), size);
    out << comments[0] << size.width << ' ' << size.height << '\n'
        << comments[1] << robot.x << ' ' << robot.y << '\n'
        << comments[2];

    const std::string bare = floorText({}, layout);
    for (const Cell listed : cellsOf(size)) {
        if (!out.isOpen())
            break;
        const Cell cell = turned(listed, size);
        int walls = 0;
        for (const auto& [side, bit] : wallBits)
            walls |= size.contains(neighbour(cell, side)) && maze.has(wallOf(cell, side)) ? bit : 0;
        if (const Floor floor = maze.marks().floors.at(cell); walls != 0 || floor != Floor{})
            out << listed.x << ' ' << listed.y << ' ' << walls
                << (floor == Floor{} ? bare : floorText(floor, layout));
    }
    out << comments[3];
    return {};
}

} // namespace gridwright
