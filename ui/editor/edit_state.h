#pragma once

#include "core/maze/selection.h"
#include "core/sudoku/techniques/deduction.h"

namespace gridwright {

/// A token's way through a maze.
struct Walk {
    Cell at;
    int steps = 0;
    bool wasStopped = false;
};

/// What lies on a board while it is worked on, and is neither saved nor undone.
struct EditState {
    Cell cursor;
    std::optional<Selection> selection{};
    std::optional<Walk> walk{};
    /// Shown, but not yet applied.
    std::optional<Deduction> hint{};
};

} // namespace gridwright
