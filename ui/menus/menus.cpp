#include "ui/menus/menus.h"

#include "ui/paint/icons.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace gridwright {

QAction* addCommand(QMenu& menu, const ActionInfo& info, const std::function<void()>& act)
{
    QAction* action = menu.addAction(themedIcon(info.icon), info.text);
    action->setObjectName(info.id);
    // For the help, which is about the key and not about what it would undo or copy just now.
    action->setWhatsThis(info.text);
    // A key listed twice would be ambiguous, and platforms differ in which keys a standard one has.
    QList<QKeySequence> keys;
    for (const QKeySequence& key : info.keys) {
        if (!key.isEmpty() && !keys.contains(key))
            keys << key;
    }
    action->setShortcuts(keys);
    if (!keys.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), keys.front().toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, action, act);
    return action;
}

QToolButton* addLabelled(QToolBar& tools, QAction* action)
{
    tools.addAction(action);
    auto* button = static_cast<QToolButton*>(tools.widgetForAction(action));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    // Qt leaves the button lit after its menu has closed under the pointer.
    if (action->menu()) {
        QObject::connect(action->menu(), &QMenu::aboutToHide, button, [button] {
            button->setAttribute(Qt::WA_UnderMouse, false);
            button->update();
        });
    }
    button->setPopupMode(action->menu() ? QToolButton::InstantPopup : QToolButton::DelayedPopup);
    return button;
}

} // namespace gridwright
