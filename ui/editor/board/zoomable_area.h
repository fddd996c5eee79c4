#pragma once

#include "ui/paint/viewport.h"

#include <QAbstractScrollArea>

namespace gridwright {

/// A scroll area that fits, zooms and pans over a grid. A subclass paints the grid.
class ZoomableArea : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit ZoomableArea(QWidget* parent = nullptr);

    const Viewport& camera() const { return m_camera; }
    /// Returns 100 when the board fits the window.
    int zoomPercent() const;

    /// Fits the board to the window, and keeps it so as either changes.
    void fit();
    /// Shows a point of the board in the middle at this zoom, and keeps it so as the window changes.
    void frame(int percent, QPointF centre);
    bool isFitted() const { return m_isFitted; }
    void zoomAt(QPointF position, double factor);
    void zoomBy(double factor);
    void panBy(QPointF pixels);
    void reveal(QPointF centre);
    /// Keeps a moving point in sight, at a size at which cells can be made out. It may leave the board.
    void follow(QPointF point);

Q_SIGNALS:
    void cameraChanged();

protected:
    virtual Viewport fitted(const QRectF& area) const = 0;
    virtual Size extent() const = 0;
    /// Call when what `fitted` or `extent` give may have changed.
    void refresh();

    /// These return true if the event was part of a pan, by the middle button or with Space held.
    bool startsPan(const QMouseEvent& event);
    bool continuesPan(const QMouseEvent& event);
    bool endsPan();
    /// The pointer's shape whenever it is not panning.
    void setRestingCursor(Qt::CursorShape shape);

    bool viewportEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    Viewport fittedToWindow() const;
    void show(Viewport camera);
    void holdSpace(bool isHeld);

    Viewport m_camera;
    bool m_isFitted = true;
    std::optional<std::pair<int, QPointF>> m_framing;
    bool m_isSettingBars = false;
    bool m_isSpaceHeld = false;
    Qt::CursorShape m_restingCursor = Qt::ArrowCursor;
    std::optional<QPointF> m_panFrom;
    std::optional<QPointF> m_followed;
};

} // namespace gridwright
