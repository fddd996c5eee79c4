#include "core/maze/maze.h"

namespace gridwright {

std::string mazeCellName(Cell cell)
{
    return columnName(cell.x) + std::to_string(cell.y);
}

Maze::Maze(Size size) : m_size(size), m_up(corners()), m_right(corners()) {}

void Maze::setCode(Cell corner, int code)
{
    for (const Line line : bothLines)
        set({corner, line}, (code & static_cast<int>(line)) != 0);
}

} // namespace gridwright
