#pragma once

#include "ui/editor/tab_view.h"

#include <QMenu>

namespace gridwright {

struct ActionInfo {
    /// It becomes the action's object name.
    QString id;
    QString text;
    QList<QKeySequence> keys{};
    QString icon{};
};

/// An action whose state follows the current tab, so that no menu keeps a mode of its own.
class MenuItem {
public:
    MenuItem(QAction* action, Workspace& workspace) : m_action(action), m_workspace(workspace) {}
    QAction* action() const { return m_action; }

    /// An empty condition changes nothing.
    MenuItem shownIf(const TabCondition& condition) const { return bind(&QAction::setVisible, condition); }
    MenuItem enabledIf(const TabCondition& condition) const { return bind(&QAction::setEnabled, condition); }
    MenuItem checkedIf(const TabCondition& condition) const;
    /// Calls `update` whenever the current tab or its state has changed.
    MenuItem following(const std::function<void(QAction&, const TabModel&)>& update) const;

private:
    MenuItem bind(void (QAction::*set)(bool), const TabCondition& condition) const;

    QAction* m_action;
    Workspace& m_workspace;
};

/// Fills a menu with actions that run through the command queue, on the page that is current at their turn.
class Menu {
public:
    Menu(QMenu& menu, TabView& tabs) : m_menu(menu), m_tabs(tabs) {}
    QMenu* operator->() const { return &m_menu; }
    TabView& tabs() const { return m_tabs; }
    MenuItem item() const { return {m_menu.menuAction(), m_tabs.workspace()}; }

    MenuItem add(const ActionInfo& info, const std::function<void(TabPage&)>& command) const;
    /// Adds a checkable action that turns a preference on and off.
    MenuItem addSwitch(const ActionInfo& info, const std::function<bool&(Preferences::Values&)>& flag) const;
    /// Finds or adds a submenu, which is shown while any of its actions is. No title means this menu.
    Menu submenu(const QString& title) const;

private:
    QMenu& m_menu;
    TabView& m_tabs;
};

} // namespace gridwright
