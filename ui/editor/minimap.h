#pragma once

#include "ui/support/worker.h"

#include <QTimer>
#include <QWidget>

namespace gridwright {

class ZoomableArea;
class BoardEditor;

/// The whole maze in a corner of its view, while it outgrows the view. A click or a drag on it pans.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(ZoomableArea& view, const BoardEditor& editor);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void followCamera();
    void redraw();

    ZoomableArea& m_view;
    const BoardEditor& m_editor;
    QImage m_picture;
    bool m_isStale = true;
    QTimer m_pause;
    Worker m_worker;
};

} // namespace gridwright
