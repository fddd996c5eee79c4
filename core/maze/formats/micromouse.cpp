#include "core/grid/cell_range.h"
#include "core/maze/formats/formats.h"
#include "core/maze/formats/line_picture.h"
#include "core/text/characters.h"

#include <algorithm>

namespace gridwright {
namespace {

bool isPostLine(std::string_view line)
{
    line = trimmed(line);
    // Stars are posts only where dashes join them, because on their own they are blocks.
    if (line.starts_with("*-") && consistsOf(line, "*- "))
        return true;
    const std::size_t next = line.find_first_of("o+", 1);
    return next >= 2 && next < line.size() && (line[0] == 'o' || line[0] == '+')
           && consistsOf(line.substr(1, next - 1), "-=. ^vSGE");
}

bool isPictureLine(std::string_view line)
{
    line = trimmed(line);
    return isPostLine(line) || line.starts_with('|') || line.ends_with('|') || line.contains("---o")
           || line.contains("---+")
           || (!line.empty() && consistsOf(line, "|.SG*- ")
               && line.find_first_not_of("- ") != std::string_view::npos);
}

} // namespace

Fit recogniseMicromouse(const Sample& sample)
{
    const bool hasPicture = std::ranges::count_if(sample.lines, isPostLine) >= 1
                            && std::ranges::count_if(sample.lines, isPictureLine) >= 2;
    return certainIf(hasPicture && !looksLikeRuledSudoku(sample, {isPictureLine, isPostLine}),
                     Message::tr("it has no maze drawn with posts and walls, such as o---o"));
}

Status readMicromouse(Source& source, const Sink<Maze>& sink)
{
    return readPictures(source, {isPictureLine, isPostLine}, readLinePicture, sink);
}

Status writeMicromouse(const Maze& maze, const Layout& layout, Output& out)
{
    const auto [width, height] = maze.size();
    const auto inside = static_cast<std::size_t>(layout.cellWidth - 1);
    const std::string wall(inside, layout.levelWall);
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
