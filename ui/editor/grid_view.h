#pragma once

#include "ui/editor/edit_state.h"
#include "ui/editor/toolset.h"
#include "ui/editor/zoomable_area.h"
#include "ui/paint/repaint_tracker.h"

namespace gridwright {

class Document;
class SharedHighlight;
class Preferences;
class AccessibleGrid;

/// Shows a document's board, of whatever kind, and hands the pointer to the current tool.
class GridView : public ZoomableArea {
    Q_OBJECT

public:
    GridView(BoardEditor& editor, SharedHighlight& highlight, QWidget* parent = nullptr);

    Cell cursorCell() const;
    /// The cell under the pointer, or else the cursor's if it is in sight, or else the one in the middle.
    Cell cellInFocus() const;
    void run(const EditCommand& command);
    /// All that is drawn over the board right now.
    Scene scene() const;
    /// What a click will do, for the status line.
    QString hint() const;

Q_SIGNALS:
    void hintChanged();

protected:
    Viewport fitted(const QRectF& area) const override;
    Size extent() const override;

    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    AccessibleGrid* makeAccessibleGrid();
    /// The document's, or the one that teaching shows in its place.
    const Board& shownBoard() const;
    Pointer pointer() const;
    void followBoard();
    void updateHover();
    void repaintChanges();
    void selectHovered();
    void showCursor();
    void moveCursor(Cell to, Qt::KeyboardModifiers modifiers);
    void step(Direction way, Qt::KeyboardModifiers modifiers);

    BoardEditor& m_editor;
    Document& m_document;
    SharedHighlight& m_highlight;
    const Preferences& m_preferences;
    AccessibleGrid* m_accessible;

    /// Set while a button is down.
    std::unique_ptr<Tool> m_gesture;
    Qt::MouseButton m_button = Qt::NoButton;
    bool m_isShiftHeld = false;
    /// To go back to if the gesture is cancelled.
    std::optional<EditState> m_stateBefore;
    /// No value while the pointer is elsewhere, or the keyboard was used last.
    std::optional<QPointF> m_position;
    Hover m_hover;
    RepaintTracker m_repaints;
    bool m_isRepaintDue = false;
    bool m_isFaded = false;
    /// Only after Tab, because the cursor alone may be out of sight.
    bool m_hasFocusRing = false;

    bool m_followsCursor = false;
    Kind m_kind;
    Size m_size;
};

} // namespace gridwright
