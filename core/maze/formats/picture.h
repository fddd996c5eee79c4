#pragma once

#include "core/maze/maze.h"
#include "core/text/heading.h"
#include "core/text/number_pair.h"
#include "core/text/source.h"

// The formats that draw a maze in text share this code.
namespace gridwright {

/// Lines of a picture, north first, without their common indentation. Positions count characters.
class Picture {
public:
    explicit Picture(std::vector<std::string_view> lines);

    Caption caption;
    /// The lines of numbers that stand right above and right below the picture.
    std::vector<NumberPair> numbersAbove;
    std::vector<NumberPair> numbersBelow;

    /// Whether the line `# cells` stands above it, which says that each character is a cell.
    bool isExact = false;

    const std::vector<std::string_view>& lines() const { return m_lines; }
    /// Past the end of a line there are spaces, because trailing spaces may be missing.
    char32_t at(Cell position) const
    {
        const auto x = static_cast<std::size_t>(position.x);
        const auto y = static_cast<std::size_t>(position.y);
        if (m_decoded[y].empty())
            return x < m_lines[y].size() ? static_cast<unsigned char>(m_lines[y][x]) : U' ';
        return x < m_decoded[y].size() ? m_decoded[y][x] : U' ';
    }
    std::string_view placeOf(Cell position) const;
    int lengthOf(int y) const;
    Size size() const { return m_size; }
    Failure unexpected(Cell position, Message expected, const Source& source) const;

private:
    std::vector<std::string_view> m_lines;
    /// A line that is all ASCII is not decoded, which saves memory on large pictures.
    std::vector<std::u32string> m_decoded;
    Size m_size;
};

/// The characters of a line, without the marks that only choose how an emoji is drawn.
std::u32string decodedLine(std::string_view line);

/// A format's tests for any line of a picture, and for a line that could be its top or its bottom.
struct PictureLines {
    std::function<bool(std::string_view line)> isAny;
    std::function<bool(std::string_view line)> isPosts;
    bool takesNumbers = false;
    /// Whether a row of cells with no walls is a blank line.
    bool hasBlankRows = true;
};

/// Cuts a text into pictures and their titles. Boards in other formats between them are read as well.
Status readPictures(Source& source, const PictureLines& kinds,
                    const std::function<Result<Maze>(const Picture&, Source&)>& read, const Sink<Maze>& sink);

} // namespace gridwright
