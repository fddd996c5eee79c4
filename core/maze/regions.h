#pragma once

#include "core/grid/disjoint_sets.h"
#include "core/maze/maze.h"

namespace gridwright {

/// Keeps track of which cells can reach each other while walls are taken away.
class Regions {
public:
    explicit Regions(Size size) : m_size(size), m_sets(size.area()) {}

    /// These two take an inner wall. `join` returns false if its two sides were one region already.
    bool areApart(Wall wall)
    {
        return m_sets.rootOf(m_size.indexOf(wall.before())) != m_sets.rootOf(m_size.indexOf(wall.corner));
    }
    bool join(Wall wall) { return join(wall.before(), wall.corner); }
    bool join(Cell cell, Cell other) { return m_sets.join(m_size.indexOf(cell), m_size.indexOf(other)); }
    std::size_t rootOf(Cell cell) { return m_sets.rootOf(m_size.indexOf(cell)); }

private:
    Size m_size;
    DisjointSets m_sets;
};

} // namespace gridwright
