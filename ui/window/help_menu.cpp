#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/menus/menus.h"
#include "ui/window/manual_window.h"

#include <QApplication>
#include <QMessageBox>

namespace gridwright {

void fillHelpMenu(const Menu& menu, const QMenuBar& menus, const std::function<void()>& showStartPage)
{
    menu.add({"help", Menus::tr("&Help and Keys…"), {Qt::Key_F1}},
             [&menus](TabPage& page) { showHelp(page.tab().exercise(), menus, &page); });
    menu.add({"manual", Menus::tr("&Manual"), {Qt::CTRL | Qt::Key_F1}},
             [](const TabPage& page) { ManualWindow::openFor(*page.window()); });
    menu.add({"startPage", Menus::tr("&Start Page")},
             [showStartPage](const TabPage& /*page*/) { showStartPage(); });
    menu->addSeparator();
    menu.add({"about", Menus::tr("&About Gridwright")}, [](TabPage& page) {
        QMessageBox::about(
            &page, Menus::tr("About Gridwright"),
            Menus::tr(
                "Gridwright %1\n\nAn editor for wall mazes, rook boards and sudokus.\nFree software under the MIT licence.")
                .arg(QApplication::applicationVersion()));
    });
    menu.add({"aboutQt", Menus::tr("About &Qt")}, [](const TabPage& /*page*/) { QApplication::aboutQt(); });
}

} // namespace gridwright
