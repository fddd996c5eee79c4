#pragma once

#include <QApplication>
#include <QMouseEvent>
#include <QPlainTextEdit>

namespace gridwright {

/// Keeps text fields from starting a drag of their selection. A quick flick leaves Qt's autoscroll timer
/// running, which starts the drag anew with no button held, and the window then waits in `QDrag::exec` for
/// ever.
class DragGuard : public QObject {
public:
    explicit DragGuard(QObject* parent) : QObject(parent) { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::MouseButtonPress)
            return false;
        const auto* press = static_cast<QMouseEvent*>(event);
        const auto dropSelection = [&](auto* field) {
            if (field && press->button() == Qt::LeftButton && !press->modifiers()
                && watched == field->viewport())
                field->setTextCursor(field->cursorForPosition(press->pos()));
        };
        dropSelection(qobject_cast<QPlainTextEdit*>(watched->parent()));
        dropSelection(qobject_cast<QTextEdit*>(watched->parent()));
        return false;
    }
};

} // namespace gridwright
