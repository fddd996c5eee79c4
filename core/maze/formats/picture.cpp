#include "core/maze/formats/picture.h"

#include "core/grid/limits.h"
#include "core/text/characters.h"
#include "core/text/lines.h"

#include <algorithm>
#include <utility>

namespace gridwright {
namespace {

constexpr char32_t emojiSelector = 0xFE0F;

bool isMostlyDrawn(std::string_view line)
{
    line = trimmed(line);
    return static_cast<std::size_t>(std::ranges::count(line, ' ')) * 10 < characterCount(line) * 3;
}

bool isAboutAsLong(std::string_view line, std::string_view other)
{
    return characterCount(line) + 1 >= characterCount(other)
           && characterCount(line) <= characterCount(other) + 1;
}

bool isPlainComment(std::string_view line)
{
    return trimmed(line).starts_with("# ") || trimmed(line).starts_with("//");
}

class PictureScanner {
public:
    PictureScanner(Source& source, const PictureLines& kinds, std::function<Status(Picture)> found)
        : m_source(source), m_kinds(kinds), m_found(std::move(found)), m_lines(source), m_heading(source)
    {
    }

    Status run()
    {
        while (const auto line = m_lines.next()) {
            if (const Status read = line->empty() ? readBlank(*line) : readLine(*line); !read)
                return read;
            m_previous = trimmedRight(m_lines.untrimmed());
        }
        const Status finished = finishPicture({});
        giveNumbersToHeading();
        m_heading.finish();
        return finished;
    }

private:
    std::string_view lineBelow() const { return m_lines.ahead().next().value_or(""); }

    /// A blank line may be a row of cells with no walls, so between picture lines of equal length it ends the
    /// picture only if both look like borders.
    Status readBlank(std::string_view line)
    {
        const std::string_view below = lineBelow();
        if (m_picture.empty() || m_isExact || !m_kinds.isAny(below))
            return finishPicture({});
        // A top border of underscores may be shorter than its rows.
        if (m_picture.size() == 1 ? !isAboutAsLong(below, m_picture.back())
                                  : characterCount(below) != characterCount(m_picture.back()))
            return finishPicture({});
        // A line with a space for each cell is a corridor.
        if (m_lines.untrimmed().size() == characterCount(below) && !m_hasStrayBlank)
            return addLine(line);
        const bool isPostsBelow = m_kinds.isPosts(below);
        if (m_picture.size() > 1 && m_lines.untrimmed().size() < below.size() && isMostlyDrawn(below)
            && isMostlyDrawn(m_picture.back()) && isPostsBelow && m_kinds.isPosts(m_picture.back()))
            return finishPicture({});
        const bool isDoubleSpaced =
            std::exchange(m_hasStrayBlank, true) && m_afterStrayBlank + 1 == m_picture.size();
        if (m_kinds.hasBlankRows && m_picture.size() % 2 == 1 && isPostsBelow
            && m_kinds.isPosts(m_picture.back()) && !isDoubleSpaced) {
            m_hasStrayBlank = false;
            return addLine(line);
        }
        m_afterStrayBlank = m_picture.size();
        m_source.warnOnce(line, Message::tr("blank lines within a picture are passed over"));
        return {};
    }

    Status readLine(std::string_view line)
    {
        const std::optional<NumberPair> pair =
            m_kinds.takesNumbers ? pairOn(line, m_picture.empty()) : std::nullopt;
        if (m_kinds.takesNumbers && trimmed(line) == "# cells") {
            const Status finished = finishPicture({});
            m_isExact = true;
            return finished;
        }
        if (!pair && isTitleAboveStatedRows(line)) {
            m_heading.add(line);
            return {};
        }
        if (!pair && (m_kinds.isAny(line) || isDamagedInnerLine(line)))
            return addLine(line);
        if (pair && (!m_picture.empty() || standsAbovePicture())) {
            (m_picture.empty() ? m_numbers : m_numbersBelow).push_back(*pair);
            return {};
        }
        if (const Status finished = finishPicture(line); !finished)
            return finished;
        return readOtherText(line);
    }

    /// Once the user has said what is solid, a line of another length that gives numbers is no row.
    bool isTitleAboveStatedRows(std::string_view line) const
    {
        const std::string& wall = m_source.layout().cells.wall;
        return m_picture.empty() && !wall.empty() && m_kinds.isAny(lineBelow())
               && !isAboutAsLong(line, lineBelow()) && std::ranges::any_of(line, isDigit);
    }

    bool standsAbovePicture() const
    {
        Lines ahead = m_lines.ahead();
        for (int count = 0; count < 4; ++count) {
            if (const std::string_view line = ahead.next().value_or(""); !line.empty() && !pairOn(line))
                return m_kinds.isAny(line);
        }
        return false;
    }

    /// Other text between two picture lines counts as a line of the picture, so that its reader reports it.
    bool isDamagedInnerLine(std::string_view line) const
    {
        if (m_picture.empty() || !m_kinds.isAny(lineBelow()))
            return false;
        if (isPlainComment(line) || isLetter(codePointOf(firstCharacter(line))))
            return !m_kinds.isPosts(m_picture.back()) || !m_kinds.isPosts(lineBelow()) || m_picture.size() < 3
                   || (isAboutAsLong(line, m_picture.back()) && !isPlainComment(line));
        return true;
    }

    Status addLine(std::string_view line)
    {
        if (!m_numbersBelow.empty()) {
            if (const Status finished = finishPicture({}); !finished)
                return finished;
        }
        if (m_picture.size() >= 2 * limits::textSide)
            return m_source.mazeTooLarge(line);
        if (m_picture.empty())
            m_above = m_previous;
        m_picture.push_back(line);
        return {};
    }

    /// A text line that is as long as the picture is wide, and stands where its border is missing, is a row.
    Status checkBeyond(std::string_view edge, std::string_view neighbour) const
    {
        const std::string_view widest = std::ranges::max(m_picture, {}, characterCount);
        if (neighbour.empty() || isPlainComment(neighbour) || pairOn(neighbour, true) || m_kinds.isPosts(edge)
            || !isAboutAsLong(neighbour, widest))
            return {};
        return m_source.error(
            neighbour,
            Message::tr("%1 looks like a damaged line of the picture; a title starts with # and a space")
                .arg(inQuotes(neighbour)));
    }

    Status finishPicture(std::string_view below)
    {
        if (m_picture.empty())
            return {};
        for (const Status& checked :
             {checkBeyond(m_picture.front(), m_above), checkBeyond(m_picture.back(), below)}) {
            if (!checked)
                return checked;
        }
        Picture picture(std::exchange(m_picture, {}));
        picture.numbersAbove = std::exchange(m_numbers, {});
        // Anything but a start and a goal below a picture is the next one's size.
        std::swap(m_numbersBelow.size() == 2 ? picture.numbersBelow : m_numbers, m_numbersBelow);
        picture.caption = m_heading.take();
        picture.isExact = std::exchange(m_isExact, false);
        m_hasStrayBlank = false;
        return m_found(std::move(picture));
    }

    void giveNumbersToHeading()
    {
        for (const NumberPair& pair : std::exchange(m_numbers, {}))
            m_heading.add(pair.text);
    }

    /// Takes the text up to the next title or picture: a board in another format, or else a heading.
    Status readOtherText(std::string_view first)
    {
        giveNumbersToHeading();
        std::vector<std::string_view> lines{first};
        for (Lines ahead = m_lines.ahead(); const auto line = ahead.next();) {
            // Rows go on past a blank line, because it may be a stray one.
            const bool followsBlank = line->data() != m_lines.ahead().next()->data();
            if (line->empty())
                continue;
            if (m_kinds.isAny(*line) || *line == "# cells"
                || (isHeadingLine(first) && pairOn(*line, true) && m_kinds.takesNumbers)
                || (followsBlank && (isHeadingLine(*line) || isHeadingLine(lines.back()))))
                break;
            lines.push_back(*line);
            m_lines.moveTo(ahead);
        }
        if (std::ranges::count_if(lines, std::not_fn(holdsWord)) >= 2) {
            const Result<bool> read = m_source.readOtherFormat(spanning(first, lines.back()), m_heading);
            if (!read || *read)
                return read ? Status() : failure(read);
        }
        for (const std::string_view line : lines)
            m_heading.add(line);
        return {};
    }

    Source& m_source;
    const PictureLines& m_kinds;
    std::function<Status(Picture)> m_found;
    Lines m_lines;
    Heading m_heading;
    std::vector<std::string_view> m_picture;
    std::vector<NumberPair> m_numbers;
    std::vector<NumberPair> m_numbersBelow;
    std::string_view m_previous;
    std::string_view m_above;
    bool m_isExact = false;
    bool m_hasStrayBlank = false;
    std::size_t m_afterStrayBlank = 0;
};

} // namespace

std::u32string decodedLine(std::string_view line)
{
    std::u32string decoded;
    while (!line.empty()) {
        if (const char32_t symbol = codePointOf(takeCharacter(line)); symbol != emojiSelector)
            decoded += symbol;
    }
    return decoded;
}

Picture::Picture(std::vector<std::string_view> lines) : m_lines(std::move(lines)), m_decoded(m_lines.size())
{
    std::size_t indentation = std::string_view::npos;
    for (const std::string_view line : m_lines)
        indentation = std::min(indentation, line.find_first_not_of(spaces));
    for (std::string_view& line : m_lines) {
        line.remove_prefix(std::min(indentation, line.size()));
        if (!std::ranges::all_of(line, [](char c) { return isAscii(c); }))
            m_decoded[static_cast<std::size_t>(m_size.height)] = decodedLine(line);
        m_size.width = std::max(m_size.width, lengthOf(m_size.height++));
    }
}

int Picture::lengthOf(int y) const
{
    const auto line = static_cast<std::size_t>(y);
    return static_cast<int>(m_decoded[line].empty() ? m_lines[line].size() : m_decoded[line].size());
}

std::string_view Picture::placeOf(Cell position) const
{
    std::string_view rest = m_lines[static_cast<std::size_t>(position.y)];
    for (int x = 0; x < position.x && !rest.empty(); ++x) {
        takeCharacter(rest);
        if (codePointOf(firstCharacter(rest)) == emojiSelector)
            takeCharacter(rest);
    }
    return firstCharacter(rest);
}

Failure Picture::unexpected(Cell position, Message expected, const Source& source) const
{
    const std::string_view found = placeOf(position);
    return source.error(found, Message::tr("found %1; expected %2")
                                   .arg(found.empty() ? Message::tr("the end of the line")
                                                      : Message::verbatim(inQuotes(found)))
                                   .arg(std::move(expected)));
}

Status readPictures(Source& source, const PictureLines& kinds,
                    const std::function<Result<Maze>(const Picture&, Source&)>& read, const Sink<Maze>& sink)
{
    const auto found = [&](Picture picture) -> Status {
        Result<Maze> maze = read(picture, source);
        return maze ? sink(std::move(*maze), picture.lines().front(), std::move(picture.caption))
                    : failure(maze);
    };
    return PictureScanner(source, kinds, found).run();
}

} // namespace gridwright
