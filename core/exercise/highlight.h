#pragma once

#include "core/maze/maze.h"

namespace gridwright {

/// The thing being pointed at, in terms that the board, the text and the answer all understand.
struct Highlight {
    /// These are cells of the board's text, so on a maze they are corners.
    std::vector<Cell> cells{};
    /// Narrows a maze's corner to one of its walls.
    std::optional<Line> line{};
    /// Widens a maze's corner to its cell.
    bool isWholeCell = false;

    bool takesIn(Line other) const { return !isWholeCell && line.value_or(other) == other; }
    static Highlight of(Wall wall) { return {{wall.corner}, wall.line}; }
    friend bool operator==(const Highlight&, const Highlight&) = default;
};

} // namespace gridwright
