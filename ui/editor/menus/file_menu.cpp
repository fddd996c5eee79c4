#include "core/files/examples.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/menus/menus.h"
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
        menu.add({"recent", text}, [menu, path](const TabPage& /*page*/) { openFiles(menu.tabs(), {path}); });
    }
    menu->addSeparator();
    menu.add({"clearRecent", Menus::tr("&Clear the List")},
             [](const TabPage& /*page*/) { clearRecentFiles(); })
        .action()
        ->setEnabled(!recentFiles().isEmpty());
}

} // namespace

void addNewBoardCommands(const Menu& menu, const QString& idPrefix,
                         const std::function<void(TabPage&, Board)>& take, const TabCondition& isEnabled)
{
    menu.add({idPrefix + "Maze", Menus::tr("&Maze…"), {}, "maze"},
             [take](TabPage& page) {
                 if (std::optional<Maze> maze = askNewMaze(&page, page.tab().preferences().theme()))
                     take(page, std::move(*maze));
             })
        .enabledIf(isEnabled);
    menu.add({idPrefix + "Rook", Menus::tr("&Rook Board"), {}, "rook"},
             [take](TabPage& page) { take(page, RookBoard()); })
        .enabledIf(isEnabled);
    menu.add({idPrefix + "Sudoku", Menus::tr("&Sudoku"), {}, "sudoku"},
             [take](TabPage& page) { take(page, Sudoku()); })
        .enabledIf(isEnabled);
}

void fillFileMenu(const Menu& menu, ToolBar& tools)
{
    TabView& tabs = menu.tabs();
    const Menu newMenu = menu.submenu(Menus::tr("&New"));
    newMenu->setObjectName("newMenu");
    newMenu->setIcon(themedIcon("new"));
    addNewBoardCommands(newMenu, "new", [&tabs](const TabPage& /*page*/, Board board) {
        TabModel& tab = tabs.workspace().addBoard(std::move(board));
        if (tab.kind() == Kind::Maze
            && tab.preferences().values().mazeView == Preferences::MazeView::Unchosen)
            tab.chooseView(Preferences::MazeView::Design);
    });
    newMenu->actions().constFirst()->setShortcut(QKeySequence::New);
    tools.addMenuButton(*newMenu->menuAction()->menu());
    tools.addAction(menu.add({"open", Menus::tr("&Open…"), {QKeySequence::Open}, "open"},
                             [&tabs](const TabPage& /*page*/) { chooseAndOpenFiles(tabs); })
                        .action());
    menu.add({"openAs", Menus::tr("Open As…")}, [&tabs](const TabPage& /*page*/) { chooseAndOpenAs(tabs); });
    const Menu recent = menu.submenu(Menus::tr("Open &Recent"));
    recent->setObjectName("recentMenu");
    QObject::connect(recent->menuAction()->menu(), &QMenu::aboutToShow, &tabs,
                     [recent] { fillRecentMenu(recent); });

    menu->addSeparator();
    tools.addAction(menu.add({"save", Menus::tr("&Save"), {QKeySequence::Save}, "save"},
                             [](TabPage& page) { save(page); })
                        .action());
    menu.add({"saveAs", Menus::tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
             [](TabPage& page) { saveAs(page); });
    menu->addSeparator();
    menu.add({"compare", Menus::tr("Compare &With…")},
             [&tabs](const TabPage& /*page*/) { compareWith(tabs); })
        .shownIf(
            [](const TabModel& tab) { return tab.kind() == Kind::Maze && tab.permissions().showsAnswer; });
    menu->addSeparator();
    menu.add({"export", Menus::tr("&Export Picture…"), {Qt::CTRL | Qt::Key_E}, "export"}, exportPicture)
        .action()
        ->setIconText(Menus::tr("Export"));
    menu.add({"booklet", Menus::tr("&Booklet…")}, makeBooklet);
    menu.add({"print", Menus::tr("&Print…"), {QKeySequence::Print}, "print"}, printWithPreview);

    menu->addSeparator();
    const auto close = [&tabs](TabPage& page) {
        confirmClosing(tabs, {&page}, [&tabs, &page] { tabs.workspace().remove(page.tab()); });
    };
    menu.add({"close", Menus::tr("&Close"), {Qt::CTRL | Qt::Key_W}}, close);
    QObject::connect(&tabs, &TabView::closeRequested, [close](TabPage& page) {
        page.tab().commands().post(&page, [close, &page] { close(page); });
    });
    menu.add({"quit", Menus::tr("&Quit"), {Qt::CTRL | Qt::Key_Q}},
             [](const TabPage& page) { QTimer::singleShot(0, page.window(), &QWidget::close); });
}

void fillExamplesMenu(const Menu& menu)
{
    for (const Kind kind : allKinds) {
        menu->addSeparator();
        for (std::size_t index = 0; const Example& example : examplesOf(kind)) {
            menu.add({example.file, example.title, {}, toQString(kindName(kind))},
                     [menu, kind, own = index++](const TabPage& /*page*/) {
                         menu.tabs().workspace().addExample(kind, own);
                     });
        }
    }
    menu->addSeparator();
    for (const Showpiece& showpiece : showpieces())
        menu.submenu(Menus::tr("Mazes to &Solve"))
            .add({"showpiece-" + showpiece.id, showpiece.title}, [menu, showpiece](const TabPage& /*page*/) {
                menu.tabs().workspace().addShowpiece(showpiece);
            });
}

} // namespace gridwright
