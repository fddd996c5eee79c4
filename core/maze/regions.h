#pragma once

#include "core/grid/disjoint_sets.h"
#include "core/maze/maze.h"

namespace gridwright {

/// Keeps track of which cells can reach each other while walls are taken away.
class Regions {
public:
    explicit Regions(const Maze& maze) : m_maze(maze), m_size(maze.size()), m_sets(m_size.area()) {}

    /// These two take an inner wall. `join` returns false if its two sides were one region already.
    bool areApart(Wall wall)
    {
        return m_sets.rootOf(m_size.indexOf(m_maze.before(wall)))
               != m_sets.rootOf(m_size.indexOf(wall.corner));
    }
    bool join(Wall wall) { return join(m_maze.before(wall), wall.corner); }
    bool join(Cell cell, Cell other) { return m_sets.join(m_size.indexOf(cell), m_size.indexOf(other)); }
    std::size_t rootOf(Cell cell) { return m_sets.rootOf(m_size.indexOf(cell)); }

private:
    const Maze& m_maze;
    Size m_size;
    DisjointSets m_sets;
};

} // namespace gridwright
