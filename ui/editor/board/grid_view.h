#pragma once

#include "ui/editor/board/zoomable_area.h"
#include "ui/editor/tools/toolset.h"
#include "ui/paint/repaint_tracker.h"

namespace gridwright {

class BoardEditor;
class TabModel;
class SharedHighlight;
class AccessibleGrid;

/// Shows the board of a tab's activity, and hands the pointer and the keys to that activity's editor.
class GridView : public ZoomableArea {
    Q_OBJECT

public:
    GridView(TabModel& tab, SharedHighlight& highlight, QWidget* parent = nullptr);

    /// The cell under the pointer, or else the cursor's if it is in sight, or else the one in the middle.
    Cell cellInFocus() const;
    /// All that is drawn over the board right now.
    Scene scene() const;
    /// What a click will do, for the status line.
    QString hint() const;

    /// Clicks at a place on the screen, unless that would clear its cell.
    void applyToolAt(QPointF globalPosition);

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
    BoardEditor& editor() const;
    const Board& shownBoard() const;
    Pointer pointer() const;
    void followBoard();
    void followSlide();
    void followPoint();
    void updateHover();
    void repaintChanges();
    void showCursor();
    void step(Direction way, Qt::KeyboardModifiers modifiers);

    TabModel& m_tab;
    SharedHighlight& m_highlight;
    AccessibleGrid* m_accessible;

    /// The button and the modifier keys as they were when the gesture began.
    Qt::MouseButton m_button = Qt::NoButton;
    Qt::KeyboardModifiers m_modifiers;
    /// It has no value while the pointer is elsewhere, or the keyboard was used last.
    std::optional<QPointF> m_position;
    /// A drag that resizes the board is measured with the camera that it began with, while the view refits.
    std::optional<Viewport> m_resizingCamera;
    Hover m_hover;
    RepaintTracker m_repaints;
    bool m_isRepaintDue = false;
    bool m_isFaded = false;
    /// The ring is drawn only after Tab, when the cursor alone may be out of sight.
    bool m_hasFocusRing = false;

    bool m_followsCursor = false;
    Kind m_kind;
    Size m_size;
    int m_boardIndex = -1;
    bool m_hasSlide = false;
    /// Whether the board was fitted when the view began to follow a point; no value while it follows none.
    std::optional<bool> m_wasFitted;
    /// What the fit depends on, beside the size of the board.
    std::pair<Size, Look::Style> m_fittedFor;
};

} // namespace gridwright
