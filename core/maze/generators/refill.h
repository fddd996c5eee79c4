#pragma once

#include "core/maze/generators/generators.h"

#include <optional>

namespace gridwright {

/// Which walls of a maze are generated anew. Anything less than all of them needs squares.
struct RefillScope {
    /// With no area, the scope is the whole maze.
    std::optional<CellRange> area{};
    bool isInsideOutline = false;
    /// Whether the walls that were drawn and the passages that were carved stay as they are.
    bool keepsDrawing = false;

    bool isEverything() const { return !area && !isInsideOutline && !keepsDrawing; }
};

/// Generates inner walls anew. Solid cells, marks, the gaps of the border and a goal room stay.
Result<Maze> refilled(const Maze& maze, const RefillScope& scope, const MazeGenerator& generator,
                      int loopPercent, Random& random, const Progress& progress = {});

/// Makes every cell solid that lies outside the outlines that are drawn in a maze. An outline may have doors.
Result<Maze> outlinedShape(const Maze& maze);

} // namespace gridwright
