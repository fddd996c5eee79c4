#pragma once

#include <QDrag>
#include <QGuiApplication>
#include <QTimer>

namespace gridwright {

/// Ends a drag whose button is no longer held. If the button is released while Qt is still starting the drag,
/// Qt misses that and waits in `QDrag::exec` for ever.
class DragGuard : public QTimer {
public:
    explicit DragGuard(QObject* parent) : QTimer(parent)
    {
        qApp->installEventFilter(this);
        callOnTimeout([this] {
            if (QGuiApplication::mouseButtons() == Qt::NoButton) {
                stop();
                QDrag::cancel();
            }
        });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::MouseButtonPress)
            start(100);
        return false;
    }
};

} // namespace gridwright
