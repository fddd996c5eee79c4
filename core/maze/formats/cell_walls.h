#pragma once

#include "core/maze/maze.h"
#include "core/text/source.h"

namespace gridwright {

/// Builds a maze from a format that lists each cell's four walls, and so every inner wall twice.
class CellWalls {
public:
    CellWalls(Size size, Source& source) : m_maze(size), m_listed(size), m_source(source) {}

    /// The walls are north, east, south and west. Where neighbours disagree the wall is kept, with a warning.
    void add(Cell cell, std::array<bool, 4> walls, std::string_view where);
    bool isListed(Cell cell) const { return m_listed.test(cell); }
    Maze take() { return std::move(m_maze); }

private:
    Maze m_maze;
    BitPlane m_listed;
    Source& m_source;
};

} // namespace gridwright
