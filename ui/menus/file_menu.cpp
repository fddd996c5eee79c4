#include "ui/actions/exporting.h"
#include "ui/actions/opening.h"
#include "ui/actions/questions.h"
#include "ui/actions/recent_files.h"
#include "ui/actions/saving.h"
#include "ui/files/examples.h"
#include "ui/menus/menus.h"
#include "ui/paint/icons.h"
#include "ui/support/messages.h"
#include "ui/workspace/workspace.h"

#include <QCoreApplication>
#include <QDir>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace gridwright {
namespace {

struct FileMenu {
    Q_DECLARE_TR_FUNCTIONS(FileMenu)
};

void fillRecentMenu(QMenu& menu, Workspace& workspace)
{
    menu.clear();
    for (int number = 1; const QString& path : recentFiles()) {
        const QString text = QString("&%1  %2").arg(QString::number(number++),
                                                    QDir::toNativeSeparators(path).replace('&', "&&"));
        addCommand(menu, {"recent", text}, [&workspace, path] { openFile(workspace, path); });
    }
    menu.addSeparator();
    addCommand(menu, {"clearRecent", FileMenu::tr("&Clear the List")}, clearRecentFiles)
        ->setEnabled(!recentFiles().isEmpty());
}

void closePage(Workspace& workspace, int index)
{
    DocumentPage& page = *workspace.pages().at(index);
    if (page.document().isModified())
        workspace.setCurrentIndex(index);
    if (mayClose(page))
        workspace.remove(page);
}

} // namespace

void addNewBoardCommands(QMenu& menu, const QString& idPrefix, Workspace& workspace,
                         const std::function<void(Board)>& take)
{
    addCommand(menu, {idPrefix + "Maze", FileMenu::tr("&Maze…"), {}, "maze"}, [&workspace, take] {
        if (std::optional<Maze> maze = askNewMaze(&workspace))
            take(std::move(*maze));
    });
    addCommand(menu, {idPrefix + "Rook", FileMenu::tr("&Rook Board"), {}, "rook"},
               [take] { take(RookBoard()); });
    addCommand(menu, {idPrefix + "Sudoku", FileMenu::tr("&Sudoku"), {}, "sudoku"},
               [take] { take(Sudoku()); });
}

void addFileMenu(Bars bars, Workspace& workspace)
{
    QMenu& menu = *bars.menus.addMenu(FileMenu::tr("&File"));
    QMenu& newMenu = *menu.addMenu(themedIcon("new"), FileMenu::tr("&New"));
    addNewBoardCommands(newMenu, "new", workspace,
                        [&workspace](Board board) { workspace.addBoard(std::move(board)); });
    newMenu.actions().constFirst()->setShortcut(QKeySequence::New);
    addLabelled(bars.tools, newMenu.menuAction())->setToolButtonStyle(Qt::ToolButtonIconOnly);

    bars.tools.addAction(addCommand(menu, {"open", FileMenu::tr("&Open…"), {QKeySequence::Open}, "open"},
                                    [&workspace] { chooseAndOpenFiles(workspace); }));
    QMenu& recent = *menu.addMenu(FileMenu::tr("Open &Recent"));
    recent.setObjectName("recentMenu");
    QObject::connect(&recent, &QMenu::aboutToShow, &recent,
                     [&recent, &workspace] { fillRecentMenu(recent, workspace); });

    menu.addSeparator();
    bars.tools.addAction(addCommand(menu, {"save", FileMenu::tr("&Save"), {QKeySequence::Save}, "save"},
                                    [&workspace] { save(workspace.page()); }));
    addCommand(menu, {"saveAs", FileMenu::tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
               [&workspace] { saveAs(workspace.page()); });

    menu.addSeparator();
    addCommand(menu, {"export", FileMenu::tr("&Export Picture…"), {Qt::CTRL | Qt::Key_E}},
               [&workspace] { exportPicture(workspace.page()); });
    addCommand(menu, {"print", FileMenu::tr("&Print…"), {QKeySequence::Print}},
               [&workspace] { printWithPreview(workspace.page()); });

    menu.addSeparator();
    addCommand(menu, {"close", FileMenu::tr("&Close"), {Qt::CTRL | Qt::Key_W}},
               [&workspace] { closePage(workspace, workspace.currentIndex()); });
    QObject::connect(&workspace, &QTabWidget::tabCloseRequested, &menu,
                     [&workspace](int index) { closePage(workspace, index); });
    addCommand(menu, {"quit", FileMenu::tr("&Quit"), {Qt::CTRL | Qt::Key_Q}},
               [&workspace] { workspace.window()->close(); });
}

void addExamplesMenu(Bars bars, Workspace& workspace)
{
    QMenu& menu = *bars.menus.addMenu(FileMenu::tr("E&xamples"));
    for (const Kind kind : allKinds) {
        menu.addSeparator();
        for (const Example& example : examplesOf(kind)) {
            addCommand(menu, {example.file, example.title, {}, toQString(kindName(kind))},
                       [&workspace, example] { workspace.addBoard(example.load(), example.title); });
        }
    }
}

} // namespace gridwright
