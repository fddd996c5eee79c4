#include "core/grid/cell_range.h"
#include "core/maze/formats/cell_walls.h"
#include "core/maze/formats/formats.h"
#include "core/text/characters.h"

#include <algorithm>

namespace gridwright {
namespace {

constexpr Size contestSize{16, 16};

bool isWallByte(char byte)
{
    return static_cast<unsigned char>(byte) < 16;
}

std::size_t offsetOf(Cell cell)
{
    return contestSize.indexOf({cell.y, cell.x});
}

} // namespace

Fit recogniseMaz(const Sample& sample)
{
    // A file of the wrong length is still recognised, so that the reader can report its length as the error.
    const std::string_view start = sample.text.substr(0, 64);
    return certainIf(std::ranges::all_of(start, isWallByte) && !trimmed(start).empty(),
                     Message::tr("it has bytes above 15"));
}

Status readMaz(Source& source, const Sink<Maze>& sink)
{
    const std::string_view bytes = source.text();
    if (bytes.size() != contestSize.area())
        return failure(Message::tr("the file has %n byte(s); a maz file has 256, for 16×16 cells", nullptr,
                                   static_cast<int>(bytes.size())));
    if (const auto* bad = std::ranges::find_if_not(bytes, isWallByte); bad != bytes.end()) {
        return failure(Message::tr("byte %1 is %2; expected 0 to 15, the sum of a cell's walls")
                           .arg(bad - bytes.begin())
                           .arg(static_cast<int>(static_cast<unsigned char>(*bad))));
    }

    CellWalls walls(contestSize, source);
    for (const Cell cell : cellsOf(contestSize)) {
        const auto has = [byte = bytes[offsetOf(cell)]](int bit) { return (byte & bit) != 0; };
        walls.add(cell, {has(1), has(2), has(4), has(8)}, bytes.substr(0, 0));
    }
    return sink(walls.take(), bytes, {});
}

Status writeMaz(const Maze& maze, const Layout& /*layout*/, Output& out)
{
    if (maze.size() != contestSize) {
        return failure(Message::tr("the format maz holds only 16×16 mazes, and this one is %1×%2")
                           .arg(maze.size().width)
                           .arg(maze.size().height));
    }
    std::string bytes(contestSize.area(), '\0');
    for (const Cell cell : cellsOf(contestSize)) {
        int byte = 0;
        for (const Direction side : allDirections)
            byte |= maze.has(wallOf(cell, side)) ? 1 << static_cast<int>(side) : 0;
        bytes[offsetOf(cell)] = static_cast<char>(byte);
    }
    out << bytes;
    return {};
}

} // namespace gridwright
