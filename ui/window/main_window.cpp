#include "ui/window/main_window.h"

#include "ui/editor/board/grid_view.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/commands/disk_watch.h"
#include "ui/editor/menus/menus.h"
#include "ui/editor/panels/parts.h"
#include "ui/editor/style/style.h"
#include "ui/editor/tab_view.h"
#include "ui/paint/icons.h"
#include "ui/window/drag_guard.h"
#include "ui/window/help_menu.h"
#include "ui/window/latin_keys.h"
#include "ui/window/start_page.h"
#include "ui/window/status_line.h"
#include "ui/window/work_dialog.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>

namespace gridwright {
namespace {

constexpr const char* geometryKey = "window/geometry";

} // namespace

MainWindow::MainWindow()
    : m_features(makeFeatures(m_workspace)), m_language(m_workspace.preferences().values().language)
{
    installTranslations(m_language);
    applyTheme(m_workspace.preferences().theme(), 1);
    connect(&m_workspace.preferences(), &Preferences::changed, this, &MainWindow::followPreferences);
    connect(&m_workspace, &Workspace::changed, this, &MainWindow::showTitle);
    connect(&m_workspace, &Workspace::tabAdded, this,
            [this](const TabModel& tab) { m_recovery.watch(tab.document()); });
    for (const std::unique_ptr<Feature>& feature : m_features)
        feature->setParent(this);
    WorkDialog::attach(m_workspace.commands(), *this);
    m_workspace.addOpeningExample();
    buildWidgets();
    new LatinKeys(*this);
    new DragGuard(this);
    // Given the drawing itself, Qt would render it in four sizes.
    setWindowIcon(themedIcon("gridwright").pixmap(64));
    setAcceptDrops(true);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(8, 48)));
    // A presentation ends with the program.
    setWindowState(windowState() & ~Qt::WindowFullScreen);
}

MainWindow::~MainWindow()
{
    deleteWidgets();
}

QStackedWidget& MainWindow::pages() const
{
    return *static_cast<QStackedWidget*>(centralWidget());
}

void MainWindow::buildWidgets()
{
    m_tabs = new TabView(m_workspace);
    setCentralWidget(new QStackedWidget);
    pages().addWidget(m_tabs);
    setStatusBar(new StatusLine(*m_tabs));
    connect(statusBar(), &QStatusBar::messageChanged, this, [this](const QString& message) {
        statusBar()->setHidden((m_isPresenting || m_startPage) && message.isEmpty());
    });
    m_tools = new ToolBar(tr("Tools"));
    addToolBar(m_tools);

    const auto menu = [this](const QString& title) { return Menu(*menuBar()->addMenu(title), *m_tabs); };
    const Menu printing = fillFileMenu(menu(tr("&File")), *m_tools);
    const Menu edit = menu(tr("&Edit"));
    const Menu view = menu(tr("&View"));
    fillEditMenu(edit, *m_tools);
    const QList<QAction*> paletteActions = fillBoardMenu(menu(tr("&Board")), edit, *m_tools);
    fillViewMenu(view, *m_tools);
    const FeaturePlaces places{*this, *m_tabs, printing, menu(tr("&Teach"))};
    for (const std::unique_ptr<Feature>& feature : m_features)
        feature->join(places);
    fillHelpMenu(menu(tr("&Help")), *menuBar());
    // Their keys must work while the menu bar is hidden.
    addActions(menuBar()->actions());

    connect(m_tabs, &TabView::pageAdded, this, [this](TabPage& page) {
        new DiskWatch(page);
        connect(&m_recovery, &Recovery::failed, &page,
                [&page](const Document* document, const Diagnostic& error) {
                    if (document == &page.document())
                        page.report(tr("No recovery copy could be kept, so save your work soon."), error);
                });
    });
    // The actions get their state first, or the palette would make buttons that no board needs yet.
    Q_EMIT m_workspace.changed();
    connect(&m_workspace, &Workspace::changed, m_tools, [this] { followStartPage(); });
    m_tabs->populate(paletteActions);
}

void MainWindow::deleteWidgets()
{
    // The tabs go last, because the others refer to them. Removing a page must not count as choosing one.
    m_tabs->blockSignals(true);
    qDeleteAll(QList<QWidget*>{std::exchange(m_startPage, nullptr), statusBar(), m_tools, menuBar(), m_tabs});
}

/// Makes every widget anew around the same workspace, so that documents, activities and verdicts stay.
void MainWindow::switchLanguage()
{
    deleteWidgets();
    installTranslations(m_language);
    Q_EMIT m_workspace.languageChanged();
    buildWidgets();
    if (m_startPage)
        m_startPage->setFocus();
    if (m_isPresenting)
        showPresenting();
}

void MainWindow::followPreferences()
{
    const Preferences::Values& values = m_workspace.preferences().values();
    // A presentation's type is half as large again at 1024×768, and grows with the screen.
    applyTheme(m_workspace.preferences().theme(),
               values.isPresenting ? std::max(screen()->size().height() / 500.0, 1.0) : 1);
    if (std::exchange(m_isPresenting, values.isPresenting) != values.isPresenting)
        showPresenting();
    // This waits for the event loop, because the menu that asked will be deleted.
    if (std::exchange(m_language, values.language) != values.language)
        QTimer::singleShot(0, this,
                           [this] { m_workspace.commands().post(this, [this] { switchLanguage(); }); });
}

void MainWindow::followStartPage()
{
    if (m_workspace.isAtStart() == (m_startPage != nullptr))
        return;
    if (m_startPage) {
        std::exchange(m_startPage, nullptr)->deleteLater();
        pages().setCurrentWidget(m_tabs);
        m_tabs->page().focusMainPart();
    } else {
        pages().setCurrentIndex(pages().addWidget(m_startPage = new StartPage(*m_tabs)));
        m_startPage->setFocus();
    }
    statusBar()->setHidden(m_isPresenting || m_startPage);
    m_tools->setHidden(m_isPresenting || m_startPage);
}

void MainWindow::showPresenting()
{
    m_idlePointer.reset();
    if (m_isPresenting)
        m_idlePointer.emplace();
    for (QWidget* bar :
         QList<QWidget*>{menuBar(), m_tools, m_tabs->cornerWidget(), statusBar(), m_tabs->tabBar()})
        bar->setHidden(m_isPresenting);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, m_isPresenting));
    m_tabs->page().view().setFocus();
    if (m_isPresenting)
        m_tabs->page().announce(
            tr("Page Down: next. F4: answers on or off. F6: steps. F8: practice. Esc: end."));
}

void MainWindow::endPresenting()
{
    m_workspace.preferences().change([](Preferences::Values& values) { values.isPresenting = false; });
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape)
        QMainWindow::keyPressEvent(event);
    else if (m_workspace.current().activity().dismiss())
        return;
    else if (m_isPresenting)
        endPresenting();
    else // This waits for the event loop, because the widget that got the key may be deleted.
        QTimer::singleShot(0, this, [this] { triggerAction(*this, "endActivity"); });
}

void MainWindow::start(const QStringList& files)
{
    m_workspace.setAtStart(files.isEmpty());
    show();
    m_workspace.commands().post(this,
                                [this] { offerRecovered(*m_tabs, m_recovery, m_recovery.claimOrphans()); });
    m_workspace.commands().post(this, [this, files] { openFiles(*m_tabs, files); });
}

void MainWindow::showTitle()
{
    const Document& document = m_workspace.current().document();
    if (m_workspace.isAtStart())
        setWindowTitle("Gridwright[*]");
    else
        setWindowTitle(document.name().replace("[*]", "[*][*]") + "[*] — Gridwright");
    setWindowModified(document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    const bool isIdle = m_workspace.commands().isIdle();
    const auto isUnsaved = [](const TabPage* page) { return hasUnsavedWork(*page); };
    const bool isAllSaved = std::ranges::none_of(m_tabs->pages(), isUnsaved)
                            && std::ranges::none_of(m_features, &Feature::hasUnsavedWork);
    event->setAccepted(m_isClosingConfirmed || (isIdle && isAllSaved));
    if (event->isAccepted()) {
        m_recovery.clear();
        QSettings().setValue(geometryKey, saveGeometry());
        endPresenting();
        return;
    }
    // Saving runs in the background, so the window stays for now and closes itself once all work is safe.
    m_workspace.commands().post(this, [this] {
        const auto agrees = [this](const std::unique_ptr<Feature>& feature) {
            return feature->confirmClosing(m_tabs->page());
        };
        if (!m_isClosingConfirmed && std::ranges::all_of(m_features, agrees))
            confirmClosing(*m_tabs, m_tabs->pages(), [this] {
                m_isClosingConfirmed = true;
                QTimer::singleShot(0, this, &QWidget::close);
            });
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    // Text that is dragged within the window, such as a program's, is no board.
    if (!event->source() && canPaste(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // After a move the other program would delete its original, so a drop is always a copy.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // This waits for the event loop, so that a question does not hold up the program that the drop came from.
    QTimer::singleShot(0, m_tabs, [this, paste = pasteCommand(*m_tabs, *event->mimeData())] {
        m_workspace.commands().post(m_tabs, paste);
    });
}

} // namespace gridwright
