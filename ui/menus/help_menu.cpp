#include "ui/actions/help.h"
#include "ui/menus/menus.h"
#include "ui/workspace/workspace.h"

#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>

namespace gridwright {
namespace {

struct HelpMenu {
    Q_DECLARE_TR_FUNCTIONS(HelpMenu)
};

} // namespace

void addHelpMenu(Bars bars, Workspace& workspace)
{
    QMenu& menu = *bars.menus.addMenu(HelpMenu::tr("&Help"));
    addCommand(menu, {"help", HelpMenu::tr("&Help and Keys…"), {Qt::Key_F1}},
               [&workspace, &menus = bars.menus] { showHelp(workspace.page(), menus); });
    menu.addSeparator();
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
