#include "ui/editor/menus/tool_bar.h"

#include <QEvent>
#include <QLayout>
#include <QMenu>
#include <QToolButton>

namespace gridwright {

ToolBar::ToolBar(const QString& title) : QToolBar(title)
{
    setMovable(false);
    setContentsMargins(3, 0, 3, 1);
    setIconSize({20, 20});
    toggleViewAction()->setVisible(false);
}

void ToolBar::addLabelled(QAction* action)
{
    if (action->menu())
        addMenuButton(*action->menu());
    else
        addAction(action);
    m_labelled << action;
    std::ranges::stable_sort(m_labelled, std::greater(), &QAction::priority);
}

void ToolBar::addMenuButton(QMenu& menu)
{
    addAction(menu.menuAction());
    auto* button = static_cast<QToolButton*>(widgetForAction(menu.menuAction()));
    button->setPopupMode(QToolButton::InstantPopup);
    // Qt leaves the button highlighted after its menu has closed under the pointer.
    connect(&menu, &QMenu::aboutToHide, button, [button] {
        button->setAttribute(Qt::WA_UnderMouse, false);
        button->update();
    });
}

bool ToolBar::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fitLabels();
    return QToolBar::event(event);
}

void ToolBar::fitLabels()
{
    QString wanted = QString::number(width());
    for (const QAction* action : std::as_const(m_labelled))
        wanted += action->isVisible() ? action->iconText() : QString();
    if (std::exchange(m_fittedFor, wanted) == wanted)
        return;
    const auto setStyleOf = [this](QAction* action, Qt::ToolButtonStyle style) {
        static_cast<QToolButton*>(widgetForAction(action))->setToolButtonStyle(style);
        layout()->invalidate();
    };
    for (QAction* action : std::as_const(m_labelled))
        setStyleOf(action, Qt::ToolButtonTextBesideIcon);
    for (auto action = m_labelled.crbegin(); action != m_labelled.crend() && sizeHint().width() > width();
         ++action)
        setStyleOf(*action, Qt::ToolButtonIconOnly);
}

} // namespace gridwright
