#pragma once

#include "ui/document/worker.h"

#include <QTimer>
#include <QWidget>

namespace gridwright {

class CameraArea;
class Workbench;

/// The whole maze in a corner of its view, while it outgrows the view. A click or a drag on it pans.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(CameraArea& view, const Workbench& bench);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void followCamera();
    void redraw();

    CameraArea& m_view;
    const Workbench& m_bench;
    QImage m_picture;
    bool m_isStale = true;
    QTimer m_pause;
    Worker m_worker;
};

} // namespace gridwright
