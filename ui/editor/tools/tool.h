#pragma once

#include "core/board.h"
#include "ui/paint/scene.h"

#include <QString>

namespace gridwright {

/// A move of up to this many pixels counts as part of a click.
inline constexpr double tremblePixels = 4;

struct Pointer {
    /// The position is in board coordinates.
    QPointF at;
    /// The size of a cell on the screen, which tells a tremble from a move.
    double cellPixels = 1;
    bool isRightButton = false;
    bool isShiftHeld = false;
    bool isControlHeld = false;
};

/// What the pointer is on, and what a click there will do.
struct Hover {
    Highlight highlight{};
    std::optional<ClickPreview> preview{};
    QString hint{};
    std::optional<QRectF> eraserArea{};
    Qt::CursorShape shape = Qt::ArrowCursor;
    /// Names what the pointer is on by its coordinates. It stands before the hint, except beside walls and
    /// route.
    QString place{};
};

/// Turns one gesture of the pointer into changes of a board. It knows neither widgets nor undo: the editor
/// makes a fresh tool for each gesture, and takes the board back if the gesture is cancelled.
class Tool {
public:
    Tool() = default;
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    virtual Hover hover(const Board& board, const Pointer& pointer) const = 0;
    virtual void press(const Board& /*board*/, const Pointer& /*pointer*/) {}
    virtual void drag(Board& /*board*/, const Pointer& /*pointer*/) {}
    /// Ends the gesture, and returns the name of its undo step.
    virtual QString release(Board& board, const Pointer& pointer);
    virtual QString stepName() const { return {}; }
    /// Takes back what the gesture changed outside the board and the edit state.
    virtual void cancel() {}
};

} // namespace gridwright
