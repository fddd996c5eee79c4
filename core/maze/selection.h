#pragma once

#include "core/maze/maze.h"

#include <memory>

namespace gridwright {

/// A selected rectangle of a maze. Once it is moved or pasted it is floating: the maze shows the piece, but
/// what lay under the piece is kept and is restored when the piece moves again.
struct Selection {
    /// The selected cells. While the piece is floating, some may lie outside the maze.
    CellRange cells;
    std::shared_ptr<const Maze> piece{};
    std::shared_ptr<const Maze> underneath{};

    bool isFloating() const { return piece != nullptr; }
    /// Makes the selection floating, if it is not already.
    void lift(const Maze& maze);
    /// These two need a floating selection. `moveTo` keeps at least one of its cells on the maze.
    void moveTo(Cell first);
    Maze laidDown() const;
};

} // namespace gridwright
