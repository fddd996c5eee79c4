#include "core/maze/formats/cell_drawing.h"

#include "core/maze/solid.h"

namespace gridwright {

CellDrawing::CellDrawing(const Maze& maze, const Layout& layout, const Layout::Symbols& usual)
    : m_maze(maze),
      // A single row, or rows of one or two numbers, would not be taken for a board.
      m_isLattice(maze.size().width < 3 || maze.size().height < 2
                  || (maze.solidCount() == 0 && !layout.isCellPerCharacter) || !hasOnlySolidWalls(maze)),
      m_symbols(layout.symbols)
{
    using Symbols = Layout::Symbols;
    for (const auto symbol : {&Symbols::solid, &Symbols::free, &Symbols::start, &Symbols::goal}) {
        if ((m_symbols.*symbol).empty())
            m_symbols.*symbol = usual.*symbol;
    }
    // Spaces at the edge of a picture would be lost, and here no posts show where the edge is.
    if (!m_isLattice && layout.symbols.free.empty() && m_symbols.free == " ")
        m_symbols.free = ".";
}

Size CellDrawing::size() const
{
    const auto [width, height] = m_maze.size();
    return m_isLattice ? Size{2 * width + 1, 2 * height + 1} : m_maze.size();
}

const std::string& CellDrawing::at(Cell position) const
{
    const Cell fromBottom{position.x, size().height - 1 - position.y};
    if (!m_isLattice)
        return m_maze.isSolid(fromBottom) ? m_symbols.solid : symbolOf(fromBottom);
    const Cell corner{fromBottom.x / 2, fromBottom.y / 2};
    const bool isOddColumn = fromBottom.x % 2 == 1;
    if (isOddColumn == (fromBottom.y % 2 == 1))
        return isOddColumn ? symbolOf(corner) : m_symbols.solid;
    return m_maze.has({corner, isOddColumn ? Line::Right : Line::Up}) ? m_symbols.solid : m_symbols.free;
}

const std::string& CellDrawing::symbolOf(Cell cell) const
{
    if (m_maze.marks().start == cell && !m_symbols.start.empty())
        return m_symbols.start;
    return !m_symbols.goal.empty() && m_maze.marks().goals.contains(cell) ? m_symbols.goal : m_symbols.free;
}

} // namespace gridwright
