#include "ui/window/drag_guard.h"

#include <QDrag>
#include <QGuiApplication>

namespace gridwright {

DragGuard::DragGuard(QObject* parent) : QObject(parent)
{
    qApp->installEventFilter(this);
    m_timer.setInterval(100);
    m_timer.callOnTimeout([this] {
        if (QGuiApplication::mouseButtons() == Qt::NoButton) {
            m_timer.stop();
            QDrag::cancel();
        }
    });
}

bool DragGuard::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress)
        m_timer.start();
    return false;
}

} // namespace gridwright
