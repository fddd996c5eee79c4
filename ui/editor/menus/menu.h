#pragma once

#include "ui/editor/tab_view.h"

#include <QMenu>

namespace gridwright {

/// The translation context of all menus.
struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

struct ActionInfo {
    /// It becomes the action's object name.
    QString id;
    QString text;
    QList<QKeySequence> keys{};
    QString icon{};
};

using TabCondition = std::function<bool(const TabModel&)>;

/// An action whose state follows the current tab, so that no menu keeps a mode of its own.
class MenuItem : public QAction {
public:
    using Update = std::function<void(QAction&, const TabModel&)>;

    MenuItem(const ActionInfo& info, const Workspace& workspace, QObject* parent);

    MenuItem& shownIf(TabCondition condition) { return with(m_isShown, std::move(condition)); }
    MenuItem& enabledIf(TabCondition condition) { return with(m_isEnabled, std::move(condition)); }
    MenuItem& checkedIf(TabCondition condition) { return with(m_isChecked, std::move(condition)); }
    /// Calls `update` whenever the current tab or its state has changed.
    MenuItem& following(Update update) { return with(m_update, std::move(update)); }
    /// Without this, the item is disabled on the start page.
    MenuItem& needsNoBoard() { return with(m_needsBoard, false); }

private:
    template <class T>
    MenuItem& with(T& member, T value)
    {
        member = std::move(value);
        setCheckable(m_isChecked != nullptr);
        setIconVisibleInMenu(!isCheckable());
        return *this;
    }
    void follow(const Workspace& workspace);

    TabCondition m_isShown;
    TabCondition m_isEnabled;
    TabCondition m_isChecked;
    Update m_update;
    bool m_needsBoard = true;
};

/// Fills a menu with actions that run through the command queue, on the page that is current at their turn.
class Menu {
public:
    using PageCommand = std::function<void(TabPage&)>;

    /// New entries go above `end`, or last if that is null.
    Menu(QMenu& menu, TabView& tabs, QAction* end = nullptr) : m_menu(menu), m_tabs(tabs), m_end(end) {}

    QMenu* operator->() const { return &m_menu; }
    QMenu& operator*() const { return m_menu; }
    TabView& tabs() const { return m_tabs; }

    MenuItem& add(const ActionInfo& info, const PageCommand& command) const;
    /// Adds a checkable item that turns a preference on and off.
    MenuItem& addSwitch(const ActionInfo& info, const std::function<bool&(Preferences::Values&)>& flag) const;
    /// Adds a checkable item that starts and ends the activity with the same id.
    MenuItem& addActivity(const ActionInfo& info, const std::function<void(TabModel&)>& start) const;
    /// Adds an item that is shown while an activity of class `T` lasts, and acts on that activity.
    template <class T>
    MenuItem& addFor(const ActionInfo& info, const std::function<void(T&)>& act) const
    {
        return add(info, [act](const TabPage& page) { act(*page.tab().activityAs<T>()); })
            .shownIf(&TabModel::activityAs<T>);
    }
    /// Finds or adds a submenu, which is shown while any of its actions is. No title means this menu.
    Menu submenu(const QString& title) const;

private:
    QMenu& m_menu;
    TabView& m_tabs;
    QAction* m_end;
};

inline bool showsMaze(const TabModel& tab)
{
    return tab.kind() == Kind::Maze;
}

inline bool showsSquareMaze(const TabModel& tab)
{
    return showsMaze(tab) && hasSquares(tab.document().board());
}

/// Takes a key off an action while it types a digit of a large sudoku.
MenuItem::Update yieldingToDigits(const QKeySequence& key);

inline bool mayChangeDocument(const TabModel& tab)
{
    return tab.permissions().changesDocument;
}

} // namespace gridwright
