#include "ui/menus/menus.h"

#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>

namespace gridwright {
namespace {

struct HelpMenu {
    Q_DECLARE_TR_FUNCTIONS(HelpMenu)
};

} // namespace

void addHelpMenu(Bars bars)
{
    QMenu& menu = *bars.menus.addMenu(HelpMenu::tr("&Help"));
    addCommand(menu, {"about", HelpMenu::tr("&About Gridwright")}, [&menu] {
        QMessageBox::about(
            menu.parentWidget()->window(), HelpMenu::tr("About Gridwright"),
            HelpMenu::tr(
                "Gridwright %1\n\nAn editor for wall mazes, rook boards and sudokus.\nFree software under the MIT licence.")
                .arg(QApplication::applicationVersion()));
    });
    addCommand(menu, {"aboutQt", HelpMenu::tr("About &Qt")}, QApplication::aboutQt);
}

} // namespace gridwright
