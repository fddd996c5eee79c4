#include "ui/editor/tab_view.h"

#include "ui/editor/board/grid_view.h"
#include "ui/editor/panels/parts.h"
#include "ui/paint/icons.h"

#include <QBoxLayout>
#include <QDir>
#include <QTabBar>
#include <QToolButton>

namespace gridwright {

namespace {

/// Makes the two buttons that choose between the views of a maze.
QWidget* makeViewSwitch(const Workspace& workspace)
{
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins(4, 2, 6, 2);
    row->setSpacing(2);
    const auto add = [&](const QString& text, const QString& toolTip, const QString& id) {
        QToolButton* button = addHeadingButton(*row, text, toolTip);
        setRole(*button, WidgetRole::ViewSwitch);
        button->setCheckable(true);
        QObject::connect(&workspace, &Workspace::changed, button, [=, &workspace] {
            button->setVisible(workspace.current().mayChangeView());
            button->setChecked(workspace.current().isInWallsView() == (id == "wallsView"));
        });
        QObject::connect(button, &QToolButton::clicked, button, [=] { triggerAction(*button, id); });
    };
    add(TabView::tr("Codes and Graph"), TabView::tr("The maze with its strings and edges (F3)"), "codesView");
    add(TabView::tr("Walls and Route"), TabView::tr("The maze as it is printed, with its difficulty (F3)"),
        "wallsView");
    return row->parentWidget();
}

} // namespace

TabView::TabView(Workspace& workspace) : m_workspace(workspace)
{
    setMovable(true);
    setUsesScrollButtons(true);
    tabBar()->setFocusPolicy(Qt::NoFocus);
    setCornerWidget(makeViewSwitch(workspace));
}

void TabView::populate(const QList<QAction*>& paletteActions)
{
    m_paletteActions = paletteActions;
    for (int index = 0; index < m_workspace.count(); ++index)
        addPage(m_workspace.at(index));
    showCurrent();
    Q_EMIT m_workspace.changed();
    connect(&m_workspace, &Workspace::tabAdded, this, &TabView::addPage);
    connect(&m_workspace, &Workspace::tabAboutToBeRemoved, this,
            [this](const TabModel& tab) { delete &pageOf(tab); });
    connect(&m_workspace, &Workspace::currentChanged, this, &TabView::showCurrent);
    connect(tabBar(), &QTabBar::tabMoved, &m_workspace, &Workspace::moveTab);
    connect(this, &QTabWidget::currentChanged, this,
            [this] { m_workspace.setCurrent(static_cast<TabPage*>(currentWidget())->tab()); });
}

TabPage& TabView::pageOf(const TabModel& tab) const
{
    return *static_cast<TabPage*>(widget(m_workspace.indexOf(&tab)));
}

QList<TabPage*> TabView::pages() const
{
    QList<TabPage*> all;
    for (int index = 0; index < count(); ++index)
        all << static_cast<TabPage*>(widget(index));
    return all;
}

void TabView::addPage(TabModel& tab)
{
    auto* page = new TabPage(tab, m_paletteActions);
    auto* close = new QToolButton;
    close->setObjectName("closeTab");
    setRole(*close, WidgetRole::CloseTab);
    close->setIcon(themedIcon("close"));
    close->setToolTip(tr("Close"));
    close->setAccessibleName(close->toolTip());
    close->setFocusPolicy(Qt::NoFocus);
    // The connection is queued because closing the tab deletes the button.
    connect(
        close, &QToolButton::clicked, page, [this, page] { Q_EMIT closeRequested(*page); },
        Qt::QueuedConnection);
    // A failure must not stay behind the start page.
    connect(page, &TabPage::reported, this, [this] { m_workspace.setAtStart(false); });
    connect(&tab.document(), &Document::stateChanged, page, [this, &tab] { label(tab); });
    tabBar()->setTabButton(addTab(page, {}), QTabBar::RightSide, close);
    label(tab);
    Q_EMIT pageAdded(*page);
}

void TabView::showCurrent()
{
    setCurrentWidget(&page());
    page().focusMainPart();
}

void TabView::label(const TabModel& tab)
{
    constexpr int widestName = 220;
    const Document& document = tab.document();
    const int index = m_workspace.indexOf(&tab);
    QString name = fontMetrics().elidedText(document.name(), Qt::ElideMiddle, widestName);
    setTabText(index, name.replace('&', "&&") + (document.isModified() ? " •" : ""));
    const QString path = QDir::toNativeSeparators(document.file().path);
    setTabToolTip(index, path.isEmpty() ? path : "<nobr>" + path.toHtmlEscaped() + "</nobr>");
}

} // namespace gridwright
