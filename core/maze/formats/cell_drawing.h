#pragma once

#include "core/maze/maze.h"
#include "core/text/layout.h"

namespace gridwright {

/// A maze as a grid of solid and free symbols, with the top row first. A maze whose only walls are those of
/// its solid cells gets a symbol for each cell, and any other is drawn as a lattice.
class CellDrawing {
public:
    /// `usual` has the symbols for which the layout has none. A mark with no symbol is left out.
    CellDrawing(const Maze& maze, const Layout& layout, const Layout::Symbols& usual);

    Size size() const;
    bool isLattice() const { return m_isLattice; }
    const std::string& at(Cell position) const;

private:
    const std::string& symbolOf(Cell cell) const;

    const Maze& m_maze;
    bool m_isLattice;
    Layout::Symbols m_symbols;
};

} // namespace gridwright
