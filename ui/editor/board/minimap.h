#pragma once

#include "ui/editor/model/background_task.h"

#include <QTimer>
#include <QWidget>

namespace gridwright {

class ZoomableArea;
class TabModel;

/// The whole maze in a corner of its view, while it outgrows the view. A click or a drag on it pans.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(ZoomableArea& view, const TabModel& tab);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void followCamera();
    void redraw();

    ZoomableArea& m_view;
    const TabModel& m_tab;
    QImage m_picture;
    bool m_isStale = true;
    QTimer m_pause;
    BackgroundTask m_task;
};

} // namespace gridwright
