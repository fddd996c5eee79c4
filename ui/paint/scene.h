#pragma once

#include "core/exercise/highlight.h"
#include "ui/paint/look.h"

#include <QRectF>

#include <set>

// What is drawn over a board, as plain data.
class QImage;

namespace gridwright {

struct Tracing;

class Maze;
struct Analysis;
struct Annotations;
struct Deduction;
struct RobotView;

struct Overlays {
    /// The maze's graph, the rook's rays or the sudoku's conflicts.
    bool answer = true;
    /// A maze's corner codes, with the extra row and column.
    bool codes = false;
    bool labels = true;

    // These apply to a maze.
    bool route = false;
    bool regions = false;
    bool distances = false;
    bool deadEnds = false;
    bool minimap = false;
    // Shows on each free square how many pawns a rook would attack from there.
    bool squareCounts = false;
    /// Shows a rook board as Black sees it.
    bool isTurned = false;
    // These apply to a sudoku.
    bool candidates = false;
    bool peers = false;
    bool differences = false;

    /// Makes labels large enough for a projector.
    bool hasLargeType = false;

    bool needsMazeAnalysis() const { return route || regions || distances || deadEnds; }
    bool needsAnalysis() const { return needsMazeAnalysis() || squareCounts || differences; }

    friend bool operator==(Overlays, Overlays) = default;
};

/// What a click would do: the symbol that a cell of the text would get.
struct ClickPreview {
    Cell cell;
    char symbol = '.';
    /// The board point where a dragged piece is drawn.
    std::optional<QPointF> carriedAt{};

    friend bool operator==(const ClickPreview&, const ClickPreview&) = default;
};

struct Scene {
    Overlays overlays{};
    Highlight highlight{};
    std::optional<ClickPreview> preview{};
    std::optional<Cell> cursor{};
    bool hasFocus = false;
    /// The analysis of the painted board, or null.
    const Analysis* analysis = nullptr;
    /// It changes with the board, so that a new analysis is not taken for an old one at the same address.
    quint64 revision = 0;
    const Deduction* hint = nullptr;
    std::optional<CellRange> selection{};
    std::optional<Cell> walker{};
    /// What the eraser covers, in board coordinates.
    std::optional<QRectF> eraserArea{};
    const Annotations* notes = nullptr;
    /// Draws a maze's cursor on a whole cell and not on a corner.
    bool isCursorOnCell = false;
    Look look{};
    /// A picture that lies under a maze, to be traced.
    std::shared_ptr<const Tracing> tracing{};
    /// Marks where a maze for a contest breaks the rules.
    bool showsBreaches = false;
    /// The selected cells of a sudoku, if there are several.
    std::set<Cell> selectedCells{};
    const RobotView* robot = nullptr;
    /// A maze of the same size. The walls that only one of the two has are marked.
    const Maze* comparedWith = nullptr;
    bool showsGrips = false;
};

} // namespace gridwright
