#include "ui/editor/menus/menu.h"

#include "ui/paint/icons.h"

namespace gridwright {

MenuItem MenuItem::following(const std::function<void(QAction&, const TabModel&)>& update) const
{
    QObject::connect(&m_workspace, &Workspace::changed, m_action,
                     [*this, update] { update(*m_action, m_workspace.current()); });
    return *this;
}

MenuItem MenuItem::bind(void (QAction::*set)(bool), const TabCondition& condition) const
{
    return condition ? following([=](QAction& action, const TabModel& tab) { (action.*set)(condition(tab)); })
                     : *this;
}

MenuItem MenuItem::checkedIf(const TabCondition& condition) const
{
    m_action->setCheckable(condition != nullptr);
    m_action->setIconVisibleInMenu(condition == nullptr);
    return bind(&QAction::setChecked, condition);
}

MenuItem Menu::add(const ActionInfo& info, const std::function<void(TabPage&)>& command) const
{
    QAction* action = m_menu.addAction(themedIcon(info.icon), info.text);
    action->setObjectName(info.id);
    // The help shows this text, since the action's own may name what it would undo or copy just now.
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
    QObject::connect(action, &QAction::triggered, action, [&tabs = m_tabs, action, command] {
        tabs.workspace().commands().post(action, [&tabs, action, command] {
            if (action->isEnabled())
                command(tabs.page());
            // Qt has toggled a checkable action by itself, and this puts it right if the command did nothing.
            Q_EMIT tabs.workspace().changed();
        });
    });
    if (qobject_cast<QMenu*>(m_menu.parent())) {
        QObject::connect(action, &QAction::visibleChanged, &m_menu, [&menu = m_menu] {
            menu.menuAction()->setVisible(std::ranges::any_of(menu.actions(), [](const QAction* each) {
                return each->isVisible() && !each->isSeparator();
            }));
        });
    }
    return {action, m_tabs.workspace()};
}

MenuItem Menu::addSwitch(const ActionInfo& info, const std::function<bool&(Preferences::Values&)>& flag) const
{
    const auto toggle = [flag](const TabPage& page) {
        page.tab().preferences().change(
            [&flag](Preferences::Values& values) { flag(values) = !flag(values); });
    };
    return add(info, toggle).checkedIf([flag](const TabModel& tab) {
        Preferences::Values values = tab.preferences().values();
        return flag(values);
    });
}

Menu Menu::submenu(const QString& title) const
{
    if (title.isEmpty())
        return *this;
    // Two kinds of board may share a title, and then they share the submenu.
    const QList<QAction*> actions = m_menu.actions();
    const auto found = std::ranges::find_if(
        actions, [&](const QAction* action) { return action->menu() && action->text() == title; });
    return {found == actions.end() ? *m_menu.addMenu(title) : *(*found)->menu(), m_tabs};
}

} // namespace gridwright
