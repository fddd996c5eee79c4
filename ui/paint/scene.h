#pragma once

#include "core/maze/maze.h"

#include <QRectF>

// What is drawn over a board, as plain data.
namespace gridwright {

struct Analysis;
struct Annotations;
struct Deduction;

struct Overlays {
    /// The maze's graph, the rook's rays or the sudoku's conflicts.
    bool answer = true;
    /// A maze's corner codes, with the extra row and column.
    bool codes = false;
    bool labels = true;

    // Of a maze.
    bool route = false;
    bool regions = false;
    bool distances = false;
    bool deadEnds = false;
    bool minimap = false;
    // Of a rook board: the count for each free square.
    bool squareCounts = false;
    // Of a sudoku.
    bool candidates = false;
    bool peers = false;
    bool differences = false;

    /// For a projector.
    bool hasLargeType = false;

    bool needsMazeAnalysis() const { return route || regions || distances || deadEnds; }
    bool needsAnalysis() const { return needsMazeAnalysis() || squareCounts || differences; }

    friend bool operator==(Overlays, Overlays) = default;
};

/// The thing being pointed at, in terms that the board, the text and the answer all understand.
struct Highlight {
    /// Cells of the text; on a maze they are corners.
    std::vector<Cell> cells{};
    /// Narrows a maze's corner to one of its lines.
    std::optional<Line> line{};
    /// Widens a maze's corner to its cell.
    bool isWholeCell = false;

    bool takesIn(Line other) const { return !isWholeCell && line.value_or(other) == other; }

    static Highlight of(Wall wall) { return {{wall.corner}, wall.line}; }
    friend bool operator==(const Highlight&, const Highlight&) = default;
};

/// What a click would do: the symbol that a cell of the text would get.
struct ClickPreview {
    Cell cell;
    char symbol = '.';
    /// Set while a piece is carried: the board point where it hangs.
    std::optional<QPointF> carriedAt{};

    friend bool operator==(const ClickPreview&, const ClickPreview&) = default;
};

struct Scene {
    Overlays overlays{};
    Highlight highlight{};
    std::optional<ClickPreview> preview{};
    std::optional<Cell> cursor{};
    bool hasFocus = false;
    /// Of the board that is painted, or null.
    const Analysis* analysis = nullptr;
    /// Differs whenever the board may, so that a new analysis is not taken for an old one at the same
    /// address.
    quint64 revision = 0;
    const Deduction* hint = nullptr;
    std::optional<CellRange> selection{};
    std::optional<Cell> walker{};
    /// What the eraser covers, in board coordinates.
    std::optional<QRectF> brush{};
    const Annotations* notes = nullptr;
    /// On a maze, where it otherwise stands on a corner.
    bool isCursorOnCell = false;
};

} // namespace gridwright
