#include "core/maze/maze.h"

#include "core/maze/border.h"

namespace gridwright {

std::string mazeCellName(Cell cell)
{
    return columnName(cell.x) + std::to_string(cell.y);
}

Maze::Maze(Size size) : m_size(size), m_up(corners()), m_right(corners()) {}

Maze Maze::bordered(Size size)
{
    Maze maze(size);
    closeBorder(maze);
    return maze;
}

void Maze::setCode(Cell corner, int code)
{
    for (const Line line : bothLines)
        set({corner, line}, (code & static_cast<int>(line)) != 0);
}

} // namespace gridwright
