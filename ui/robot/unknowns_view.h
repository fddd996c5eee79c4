#pragma once

#include "core/robot/exam/model.h"
#include "ui/paint/viewport.h"

#include <QWidget>

namespace gridwright {

struct Theme;

/// Draws one field of a family with its unknowns, as a plan has dimensions. A label can be clicked, and the
/// handle at a bracket's end can be dragged.
class UnknownsView : public QWidget {
    Q_OBJECT

public:
    struct Picture {
        Maze field;
        /// Each has its label.
        std::vector<Dimension> dimensions{};
        /// How many cells a bracket grows by with each unit of its unknown.
        std::vector<int> cellsPerUnit{};
        std::vector<int> values{};
    };

    explicit UnknownsView(const Theme& theme);

    void showPicture(Picture picture);
    /// Adds what the solution has painted on the field that is shown.
    void showPaint(const std::set<Cell>& painted);
    void setCurrent(int unknown);

    QPointF labelOf(int unknown) const;
    QPointF handleOf(int unknown) const;
    double cellSize() const;

Q_SIGNALS:
    void clicked(int unknown);
    void dragged(int unknown, int value);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// A drag is measured with the scale that it began with, while the view refits.
    struct Drag {
        int unknown;
        int value;
        QPointF from;
        double pixelsPerUnit;
    };

    Viewport camera() const;
    int handleAt(QPointF position) const;
    int labelAt(QPointF position) const;

    const Theme& m_theme;
    Picture m_picture{Maze({1, 1})};
    int m_current = -1;
    std::optional<Drag> m_drag;
};

} // namespace gridwright
