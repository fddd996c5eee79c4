#include "ui/editor/menus/menu.h"

#include "ui/paint/icons.h"

namespace gridwright {

MenuItem::MenuItem(const ActionInfo& info, const Workspace& workspace, QObject* parent)
    : QAction(themedIcon(info.icon), info.text, parent)
{
    setObjectName(info.id);
    // The help shows this text, since the action's own may name what it would undo or copy just now.
    setWhatsThis(info.text);

    // A key listed twice would be ambiguous, and platforms differ in which keys a standard one has.
    QList<QKeySequence> keys;
    for (const QKeySequence& key : info.keys) {
        if (!key.isEmpty() && !keys.contains(key))
            keys << key;
    }
    setShortcuts(keys);
    if (!keys.isEmpty())
        setToolTip(QString("%1 (%2)").arg(toolTip(), keys.front().toString(QKeySequence::NativeText)));
    connect(&workspace, &Workspace::changed, this, [this, &workspace] { follow(workspace); });
}

void MenuItem::follow(const Workspace& workspace)
{
    const TabModel& tab = workspace.current();
    setVisible(!m_isShown || m_isShown(tab));
    // The other conditions may take for granted that the item applies.
    if (!isVisible())
        return;
    setEnabled(!(m_needsBoard && workspace.isAtStart()) && (!m_isEnabled || m_isEnabled(tab)));
    setChecked(m_isChecked && m_isChecked(tab));
    if (m_update)
        m_update(*this, tab);
}

MenuItem::Update yieldingToDigits(const QKeySequence& key)
{
    return [key](QAction& action, const TabModel& tab) {
        const int digit = key.toString().size() == 1 ? digitOf(key.toString().front().toLatin1()) : 0;
        const bool isTaken =
            tab.kind() == Kind::Sudoku && digit > 0 && digit <= sizeOf(tab.document().board()).width;
        action.setShortcut(isTaken ? QKeySequence() : key);
    };
}

MenuItem& Menu::add(const ActionInfo& info, const PageCommand& command) const
{
    auto* action = new MenuItem(info, m_tabs.workspace(), &m_menu);
    m_menu.insertAction(m_end, action);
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
    return *action;
}

MenuItem& Menu::addActivity(const ActionInfo& info, const std::function<void(TabModel&)>& start) const
{
    const auto isCurrent = [id = info.id](const TabModel& tab) { return tab.activity().id() == id; };
    const auto toggle = [isCurrent, start](const TabPage& page) {
        if (isCurrent(page.tab()))
            page.tab().endActivity();
        else
            start(page.tab());
    };
    return add(info, toggle).checkedIf(isCurrent).enabledIf([](const TabModel& tab) {
        return tab.activity().mayEnd();
    });
}

MenuItem& Menu::addSwitch(const ActionInfo& info,
                          const std::function<bool&(Preferences::Values&)>& flag) const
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
    if (found != actions.end())
        return {*(*found)->menu(), m_tabs};
    auto* added = new QMenu(title, &m_menu);
    m_menu.insertMenu(m_end, added);
    return {*added, m_tabs};
}

} // namespace gridwright
