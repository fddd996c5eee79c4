#include "ui/widgets/dialogs/help.h"
#include "ui/window/menus/menus.h"

#include <QApplication>
#include <QMessageBox>

namespace gridwright {
namespace {

struct HelpMenu {
    Q_DECLARE_TR_FUNCTIONS(HelpMenu)
};

} // namespace

void fillHelpMenu(const Menu& menu, const QMenuBar& menus)
{
    menu.add({"help", HelpMenu::tr("&Help and Keys…"), {Qt::Key_F1}},
             [&menus](TabPage& page) { showHelp(page.tab().exercise(), menus, &page); });
    menu->addSeparator();
    menu.add({"about", HelpMenu::tr("&About Gridwright")}, [](TabPage& page) {
        QMessageBox::about(
            &page, HelpMenu::tr("About Gridwright"),
            HelpMenu::tr(
                "Gridwright %1\n\nAn editor for wall mazes, rook boards and sudokus.\nFree software under the MIT licence.")
                .arg(QApplication::applicationVersion()));
    });
    menu.add({"aboutQt", HelpMenu::tr("About &Qt")},
             [](const TabPage& /*page*/) { QApplication::aboutQt(); });
}

} // namespace gridwright
