#pragma once

#include "core/maze/picture/sighting.h"
#include "ui/paint/theme.h"

#include <QWidget>

namespace gridwright {

/// Shows a picture under a grid whose corners can be dragged, with the walls that are read on it.
class PictureView : public QWidget {
    Q_OBJECT

public:
    PictureView(const QImage& image, QPolygonF corners, const Theme& theme);

    /// They are in the picture's pixels, clockwise from the top left.
    const QPolygonF& corners() const { return m_corners; }
    QPointF handleOf(int corner) const { return toView().map(m_corners[corner]); }
    bool isRectangle() const;
    void setGrid(Size size, bool staysUpright);
    void setSighting(std::optional<Sighting> seen);

    QSize sizeHint() const override;

Q_SIGNALS:
    void cornersMoved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTransform toView() const;
    void moveBy(QPointF pixels);
    void paintGrid(QPainter& painter) const;

    QImage m_image;
    QSizeF m_pixels;
    QPolygonF m_corners;
    const Theme& m_theme;
    Size m_size;
    bool m_staysUpright = false;
    std::optional<Sighting> m_seen;
    /// With no corner picked, the whole grid moves.
    std::optional<int> m_picked;
    QPointF m_pointer;
};

} // namespace gridwright
