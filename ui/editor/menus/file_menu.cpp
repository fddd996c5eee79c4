#include "core/files/examples.h"
#include "core/files/formats.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/menus/menus.h"
#include "ui/editor/model/ready_boards.h"
#include "ui/editor/model/recent_files.h"
#include "ui/paint/icons.h"

#include <QDir>
#include <QTimer>

namespace gridwright {
namespace {

void fillRecentMenu(const Menu& menu)
{
    menu->clear();
    for (int number = 1; const QString& path : recentFiles()) {
        const QString text = QString("&%1  %2").arg(QString::number(number++),
                                                    QDir::toNativeSeparators(path).replace('&', "&&"));
        menu.add({"recent", text}, [menu, path](const TabPage& /*page*/) { openFiles(menu.tabs(), {path}); })
            .needsNoBoard();
    }
    menu->addSeparator();
    menu.add({"clearRecent", Menus::tr("&Clear the List")},
             [](const TabPage& /*page*/) { clearRecentFiles(); })
        .needsNoBoard()
        .setEnabled(!recentFiles().isEmpty());
}

void fillNewMenu(const Menu& menu)
{
    Workspace& workspace = menu.tabs().workspace();
    const auto addBlank = [&](const ActionInfo& info, Kind kind) {
        menu.add(info,
                 [&workspace, kind](const TabPage& /*page*/) {
                     workspace.addBoard(newBoard(kind)).setView(Preferences::MazeView::CodesAndGraph);
                 })
            .needsNoBoard();
    };
    addBlank({"newBlankMaze", Menus::tr("&Blank Maze"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N}, "maze"},
             Kind::Maze);
    addBlank({"newRook", Menus::tr("&Rook Board"), {}, "rook"}, Kind::Rook);
    addBlank({"newSudoku", Menus::tr("&Sudoku"), {}, "sudoku"}, Kind::Sudoku);
    menu->addSeparator();
    menu.add({"newMaze", Menus::tr("&Maze to Print or Play…"), {QKeySequence::New}, "generate"},
             [&workspace](TabPage& page) {
                 std::optional<NewMaze> made = askNewMaze(page.window(), workspace.preferences().theme());
                 if (!made)
                     return;
                 const DocumentFile file{.format = made->isGameLevel ? &tiledFormat() : nullptr};
                 workspace
                     .add(std::make_unique<Document>(QList<Entry>{{std::move(made->maze)}},
                                                     workspace.newName(), file))
                     .setView(Preferences::MazeView::WallsAndRoute);
             })
        .needsNoBoard();
}

void fillExamplesMenu(const Menu& menu)
{
    Workspace& workspace = menu.tabs().workspace();
    for (const Kind kind : allKinds) {
        for (std::size_t index = 0; const Example& example : examplesOf(kind)) {
            menu.add({example.file, example.title, {}, toQString(kindName(kind))},
                     [&workspace, kind, own = index++](const TabPage& /*page*/) {
                         workspace.addExample(kind, own);
                     })
                .needsNoBoard();
        }
        menu->addSeparator();
    }
    for (const Showpiece& showpiece : showpieces()) {
        menu.add({"showpiece-" + showpiece.id, showpiece.title, {}, "solution"},
                 [&workspace, showpiece](const TabPage& /*page*/) {
                     workspace.addBoard(showpiece.make(), showpiece.title)
                         .setView(Preferences::MazeView::WallsAndRoute);
                 })
            .needsNoBoard();
    }
}

} // namespace

Menu fillFileMenu(const Menu& menu, ToolBar& tools)
{
    TabView& tabs = menu.tabs();
    const Menu newMenu = menu.submenu(Menus::tr("&New"));
    newMenu->setIcon(themedIcon("new"));
    fillNewMenu(newMenu);
    tools.addMenuButton(*newMenu);
    tools.addAction(&menu.add({"open", Menus::tr("&Open…"), {QKeySequence::Open}, "open"},
                              [&tabs](const TabPage& /*page*/) { chooseAndOpenFiles(tabs); })
                         .needsNoBoard());
    menu.add({"openAs", Menus::tr("Open As…")}, [&tabs](const TabPage& /*page*/) { chooseAndOpenAs(tabs); })
        .needsNoBoard();
    const Menu recent = menu.submenu(Menus::tr("Open &Recent"));
    recent->setObjectName("recentMenu");
    QObject::connect(&*recent, &QMenu::aboutToShow, &tabs, [recent] { fillRecentMenu(recent); });
    fillExamplesMenu(menu.submenu(Menus::tr("Open E&xample")));
    menu->addSeparator();
    tools.addAction(&menu.add({"save", Menus::tr("&Save"), {QKeySequence::Save}, "save"},
                              [](TabPage& page) { save(page); }));
    menu.add({"saveAs", Menus::tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
             [](TabPage& page) { saveAs(page); });
    menu->addSeparator();
    menu.add({"export", Menus::tr("&Export Picture…"), {Qt::CTRL | Qt::Key_E}, "export"}, exportPicture);
    tools.addAction(
        &menu.add({"print", Menus::tr("&Print…"), {QKeySequence::Print}, "print"}, printWithPreview));
    QAction* endOfPrinting = menu->addSeparator();
    const auto close = [&tabs](TabPage& page) {
        confirmClosing(tabs, {&page}, [&tabs, &page] { tabs.workspace().remove(page.tab()); });
    };
    menu.add({"close", Menus::tr("&Close"), {Qt::CTRL | Qt::Key_W}}, close);
    QObject::connect(&tabs, &TabView::closeRequested, [close](TabPage& page) {
        page.tab().commands().post(&page, [close, &page] { close(page); });
    });
    menu.add({"quit", Menus::tr("&Quit"), {Qt::CTRL | Qt::Key_Q}},
             [](const TabPage& page) { QTimer::singleShot(0, page.window(), &QWidget::close); })
        .needsNoBoard();
    return {*menu, tabs, endOfPrinting};
}

} // namespace gridwright
