#include "ui/window/main_window.h"

#include "ui/actions/clipboard.h"
#include "ui/actions/disk_watch.h"
#include "ui/actions/opening.h"
#include "ui/actions/recovering.h"
#include "ui/actions/saving.h"
#include "ui/actions/verdict_dock.h"
#include "ui/editor/grid_view.h"
#include "ui/editor/job.h"
#include "ui/menus/menus.h"
#include "ui/model/preferences.h"
#include "ui/paint/icons.h"
#include "ui/teach/tutor.h"
#include "ui/window/appearance.h"
#include "ui/window/latin_keys.h"
#include "ui/window/status_line.h"
#include "ui/workspace/workspace.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QTimer>
#include <QToolBar>

namespace gridwright {
namespace {

constexpr const char* geometryKey = "window/geometry";

} // namespace

MainWindow::MainWindow()
    : m_preferences(new Preferences(this)),
      m_recovery(new Recovery(this)),
      m_language(m_preferences->values().language)
{
    installTranslations(m_language);
    installStyle();
    connect(m_preferences, &Preferences::changed, this, &MainWindow::followPreferences);
    build({});
    // Last, because under a style sheet each widget is restyled whenever it gets a parent.
    applyTheme(*this, m_preferences->theme(), 1);
    new LatinKeys(*this);
    setWindowIcon(themedIcon("gridwright"));
    setAcceptDrops(true);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(8, 48)));
    // A presentation ends with the program.
    setWindowState(windowState() & ~Qt::WindowFullScreen);
}

void MainWindow::build(std::vector<std::unique_ptr<Document>> documents)
{
    m_workspace = new Workspace(*m_preferences);
    setCentralWidget(m_workspace);
    setStatusBar(new StatusLine(*m_workspace));
    connect(statusBar(), &QStatusBar::messageChanged, this,
            [this](const QString& message) { statusBar()->setHidden(m_isPresenting && message.isEmpty()); });

    m_tools = addToolBar(tr("Tools"));
    m_tools->setMovable(false);
    m_tools->setIconSize({20, 20});
    m_tools->toggleViewAction()->setVisible(false);
    const Bars bars{*menuBar(), *m_tools};
    addFileMenu(bars, *m_workspace);
    addEditMenu(bars, *m_workspace);
    m_workspace->setPaletteActions(addBoardMenu(bars, *m_workspace));
    addDocumentMenu(bars, *m_workspace);
    addViewMenu(bars, *m_workspace);
    addTeachMenu(bars, *m_workspace);
    addExamplesMenu(bars, *m_workspace);
    addHelpMenu(bars, *m_workspace);
    // Their keys must work while the menu bar is hidden.
    addActions(menuBar()->actions());

    connect(m_workspace, &Workspace::stateChanged, this, &MainWindow::showTitle);
    connect(m_workspace, &Workspace::pageAdded, this, [](DocumentPage& page) { new DiskWatch(page); });
    keepCopies(*m_workspace, *m_recovery);
    if (documents.empty())
        m_workspace->addOpeningExample();
    for (std::unique_ptr<Document>& document : documents)
        m_workspace->add(std::move(document));
}

/// Makes every part anew around the same documents, which keep their history.
void MainWindow::switchLanguage()
{
    const int current = m_workspace->currentIndex();
    m_workspace->blockSignals(true);
    std::vector<std::unique_ptr<Document>> documents = m_workspace->takeDocuments();
    qDeleteAll(QList<QWidget*>{findChild<VerdictDock*>(), m_workspace, statusBar(), m_tools, menuBar()});
    installTranslations(m_language);
    build(std::move(documents));
    m_workspace->setCurrentIndex(current);
    m_workspace->page().view().setFocus();
}

void MainWindow::followPreferences()
{
    const Preferences::Values& values = m_preferences->values();
    // Half as large again at 1024×768, and growing with the screen.
    applyTheme(*this, m_preferences->theme(),
               values.isPresenting ? std::max(screen()->size().height() / 500.0, 1.0) : 1);
    if (std::exchange(m_isPresenting, values.isPresenting) != values.isPresenting)
        showPresenting();
    // Later, because the menu that asked is among what goes.
    if (std::exchange(m_language, values.language) != values.language)
        QTimer::singleShot(0, this, &MainWindow::switchLanguage);
}

void MainWindow::showPresenting()
{
    for (QWidget* bar : QList<QWidget*>{menuBar(), m_tools, statusBar(), m_workspace->tabBar()})
        bar->setHidden(m_isPresenting);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, m_isPresenting));
    m_workspace->page().view().setFocus();
    if (m_isPresenting)
        Q_EMIT m_workspace->announced(
            tr("Page Down: next. F4: answers on or off. F6: steps. F8: practice. Esc: end."));
}

void MainWindow::endPresenting()
{
    m_preferences->change([](Preferences::Values& values) { values.isPresenting = false; });
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape)
        QMainWindow::keyPressEvent(event);
    else if (m_isPresenting)
        endPresenting();
    else // Later, because the widget that got the key is among what goes.
        QTimer::singleShot(0, &m_workspace->page().tutor(), &Tutor::stop);
}

MainWindow::~MainWindow()
{
    // Dying pages lose focus and tabs change; the menus must not hear of that, and the preferences must last.
    m_workspace->blockSignals(true);
    // Recovery goes first: a document that dies unasked keeps its copy.
    delete m_recovery;
    delete findChild<VerdictDock*>();
    delete m_workspace;
}

void MainWindow::start(const QStringList& files)
{
    offerRecovered(*m_workspace, *m_recovery);
    for (const QString& path : files)
        openFile(*m_workspace, path);
}

void MainWindow::showTitle()
{
    const Document& document = m_workspace->page().document();
    setWindowTitle(document.name().replace("[*]", "[*][*]") + "[*] — Gridwright");
    setWindowModified(document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    const auto mayGo = [this](DocumentPage* page) {
        if (page->document().isModified())
            m_workspace->setCurrentWidget(page);
        return mayClose(*page);
    };
    event->setAccepted(!isBusy() && std::ranges::all_of(m_workspace->pages(), mayGo));
    if (event->isAccepted()) {
        m_recovery->clear();
        QSettings().setValue(geometryKey, saveGeometry());
        endPresenting();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (canReceive(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Never a move, after which the other program would delete its original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    receive(*m_workspace, *event->mimeData());
}

} // namespace gridwright
