#include "ui/window/latin_keys.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace gridwright {
namespace {

std::optional<Qt::Key> latinKeyOf(int key)
{
    static const QString russian = "ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ";
    static const QString latin = "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,.";
    const qsizetype place = key <= 0xFFFF ? russian.indexOf(QChar(key).toUpper()) : -1;
    return place < 0 ? std::nullopt : std::optional(static_cast<Qt::Key>(latin[place].unicode()));
}

} // namespace

LatinKeys::LatinKeys(QWidget& window) : QObject(&window), m_window(window)
{
    qApp->installEventFilter(this);
}

bool LatinKeys::eventFilter(QObject* watched, QEvent* event)
{
    // A key press reaches a widget only after no shortcut has matched it as it is.
    auto* widget = event->type() == QEvent::KeyPress ? qobject_cast<QWidget*>(watched) : nullptr;
    if (!widget)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    const std::optional<Qt::Key> key = latinKeyOf(press->key());
    const bool isTyping =
        widget->testAttribute(Qt::WA_InputMethodEnabled) && !(press->modifiers() & Qt::ControlModifier);
    if (!key || isTyping || press->modifiers() & Qt::AltModifier || QApplication::activePopupWidget())
        return false;

    QKeyEvent claim(QEvent::ShortcutOverride, *key, press->modifiers());
    claim.ignore();
    QCoreApplication::sendEvent(widget, &claim);
    if (claim.isAccepted()) {
        QKeyEvent latin(QEvent::KeyPress, *key, press->modifiers());
        return QCoreApplication::sendEvent(widget, &latin);
    }
    for (QAction* action :
         widget->window() == &m_window ? m_window.findChildren<QAction*>() : QList<QAction*>()) {
        if (action->isEnabled() && action->shortcuts().contains(QKeySequence(claim.keyCombination()))) {
            action->trigger();
            return true;
        }
    }
    return false;
}

} // namespace gridwright
