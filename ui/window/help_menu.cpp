#include "ui/window/help_menu.h"

#include "ui/window/command_search.h"
#include "ui/window/help.h"
#include "ui/window/manual_window.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>

namespace gridwright {

namespace {

void showAbout(const TabPage& page)
{
    QMessageBox about(
        QMessageBox::NoIcon, Menus::tr("About Gridwright"),
        Menus::tr(
            "Gridwright %1\n\nAn editor for wall mazes, rook boards and sudokus.\nFree software under the MIT licence.")
            .arg(QApplication::applicationVersion()),
        QMessageBox::Close, page.window());
    about.setIconPixmap(page.window()->windowIcon().pixmap(64));
    const QPushButton* aboutQt = about.addButton(Menus::tr("About &Qt"), QMessageBox::HelpRole);
    about.exec();
    if (about.clickedButton() == aboutQt)
        QApplication::aboutQt();
}

} // namespace

void fillHelpMenu(const Menu& menu, const QMenuBar& menus)
{
    const auto search = [&menus](const TabPage& page) {
        if (QAction* action = CommandSearch(menus, page.window()).ask())
            action->trigger();
    };
    menu.add({"findCommand", Menus::tr("&Find a Command…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P}}, search)
        .needsNoBoard();
    menu.add({"help", Menus::tr("&Help and Keys…"), {Qt::Key_F1}},
             [&menus](const TabPage& page) { showHelp(page.tab().exercise(), menus, page.window()); })
        .needsNoBoard();
    menu.add({"manual", Menus::tr("&Manual"), {Qt::CTRL | Qt::Key_F1}},
             [](const TabPage& page) { ManualWindow::openFor(*page.window()); })
        .needsNoBoard();
    menu->addSeparator();
    menu.add({"about", Menus::tr("&About Gridwright")}, showAbout).needsNoBoard();
}

} // namespace gridwright
