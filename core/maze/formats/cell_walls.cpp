#include "core/maze/formats/cell_walls.h"

namespace gridwright {

void CellWalls::add(Cell cell, std::array<bool, 4> walls, std::string_view where)
{
    for (const Direction side : allDirections) {
        const bool isWall = walls[static_cast<std::size_t>(side)];
        const Cell other = neighbour(cell, side);
        if (m_maze.size().contains(other) && isListed(other) && m_maze.has(wallOf(cell, side)) != isWall) {
            m_source.warn(
                where, Message::tr("cells %1 and %2 disagree about the wall between them; the wall is kept")
                           .arg(mazeCellName(other))
                           .arg(mazeCellName(cell)));
        }
        if (isWall)
            m_maze.set(wallOf(cell, side), true);
    }
    m_listed.set(cell, true);
}

} // namespace gridwright
