#pragma once

#include <QEvent>
#include <QTimer>
#include <QWidget>

namespace gridwright::bench {

/// Ends the process as soon as a window has been painted, so that its lifetime is the time to the first
/// frame.
class ExitOnFirstFrame : public QObject {
public:
    explicit ExitOnFirstFrame(QWidget& window) { window.installEventFilter(this); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Paint)
            QTimer::singleShot(0, [] { std::_Exit(0); });
        return false;
    }
};

} // namespace gridwright::bench
