#pragma once

#include "ui/editor/model/workspace.h"
#include "ui/editor/tab_page.h"

#include <QTabWidget>

namespace gridwright {

/// Shows a workspace's tabs, with a page for each.
class TabView : public QTabWidget {
    Q_OBJECT

public:
    explicit TabView(Workspace& workspace);

    /// Features add these for paths that hold no boards. One returns false if the path is not for it.
    QList<std::function<bool(const QString& path)>> openers;

    Workspace& workspace() const { return m_workspace; }
    /// Starts showing the tabs. Call it once the menus are made, since pages have buttons for some actions.
    void populate(const QList<QAction*>& paletteActions);
    TabPage& pageOf(const TabModel& tab) const;
    QList<TabPage*> pages() const;
    TabPage& page() const { return pageOf(m_workspace.current()); }

Q_SIGNALS:
    void pageAdded(gridwright::TabPage& page);
    void closeRequested(gridwright::TabPage& page);

private:
    void addPage(TabModel& tab);
    void showCurrent();
    void label(const TabModel& tab);

    Workspace& m_workspace;
    QList<QAction*> m_paletteActions;
};

} // namespace gridwright
