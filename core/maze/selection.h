#pragma once

#include "core/maze/maze.h"

#include <memory>

namespace gridwright {

/// A rectangle of a maze. Once it has been moved or pasted it floats: the maze has the piece in it, but what
/// lay under it is kept and comes back when it moves on.
struct Selection {
    /// A floating piece may hang over the edge.
    CellRange cells;
    std::shared_ptr<const Maze> piece{};
    std::shared_ptr<const Maze> underneath{};

    bool isFloating() const { return piece != nullptr; }
    /// Makes it float, unless it does.
    void lift(const Maze& maze);
    /// These two need it floating. At least one cell stays on the maze.
    void moveTo(Cell first);
    Maze laidDown() const;
};

} // namespace gridwright
