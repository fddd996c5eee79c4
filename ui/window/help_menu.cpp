#include "ui/window/help_menu.h"

#include "core/exercise/exercise.h"
#include "core/support/messages.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/style/widget_role.h"
#include "ui/editor/tools/toolset.h"
#include "ui/window/command_search.h"
#include "ui/window/manual_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QTextBrowser>

namespace gridwright {
namespace {

QString htmlOf(QString menuText)
{
    return menuText.remove('&').remove("…").toHtmlEscaped();
}

QString nameOf(const QKeySequence& key)
{
    return key.toString(QKeySequence::NativeText);
}

QString rowOf(const QString& key, const QString& html)
{
    return "<tr><td style='white-space: nowrap; padding-right: 12px'><b>" + key.toHtmlEscaped()
           + "</b></td><td width='100%'>" + html + "</td></tr>";
}

QString sectionOf(const QString& title, const QString& rows)
{
    return rows.isEmpty()
               ? rows
               : "<h3>" + htmlOf(title) + "</h3><table cellspacing='0' cellpadding='1'>" + rows + "</table>";
}

QString toolRows(const Toolset& toolset)
{
    QString rows;
    QStringList names;
    for (auto tool = toolset.tools.begin(); tool != toolset.tools.end(); ++tool) {
        names << htmlOf(tool->text);
        // Tools that work alike share a row.
        if (tool + 1 == toolset.tools.end() || (tool + 1)->help != tool->help)
            rows += rowOf(nameOf(tool->key), "<i>" + std::exchange(names, {}).join(", ") + ".</i> "
                                                 + tool->help.toHtmlEscaped());
    }
    return rows;
}

QString movingRows()
{
    return rowOf(Dialogs::tr("Arrows"), Dialogs::tr("Move the cursor; with Ctrl, ten cells at a time"))
           + rowOf(nameOf(Qt::Key_Tab), Dialogs::tr("Go to the text, the answer and the list of boards"))
           + rowOf(nameOf(Qt::Key_Escape),
                   Dialogs::tr("Cancel a drag, or let go of a selection, a hint or a walk"))
           + rowOf(Dialogs::tr("Wheel"), Dialogs::tr("Zoom; drag with Space or the middle button to pan"));
}

QString keyRows(const QMenu& menu, const QStringList& skippedIds)
{
    QList<QAction*> actions = menu.actions();
    actions.removeIf([](const QAction* action) { return !action->isVisible(); });
    const auto takesDigit = [](const QAction* action) {
        return nameOf(action->shortcut()).right(1).toInt() > 0;
    };
    if (!actions.isEmpty() && std::ranges::all_of(actions, takesDigit))
        return rowOf(nameOf(actions.front()->shortcut()) + "…" + nameOf(actions.back()->shortcut()).back(),
                     htmlOf(menu.title()));
    QString rows;
    for (const QAction* action : actions) {
        if (skippedIds.contains(action->objectName()))
            continue;
        const QString name = action->whatsThis().isEmpty() ? action->text() : action->whatsThis();
        // One word in a submenu, such as "Maze" under "New", says little by itself.
        const bool needsMenu = qobject_cast<const QMenu*>(menu.parent()) && !name.contains(' ');
        if (action->menu())
            rows += keyRows(*action->menu(), skippedIds);
        else if (!action->shortcut().isEmpty())
            rows += rowOf(nameOf(action->shortcut()), htmlOf(needsMenu ? menu.title() + " › " + name : name));
    }
    return rows;
}

QString helpText(const Toolset& toolset, const Exercise& exercise, const QMenuBar& menus)
{
    QStringList toolIds;
    for (const ToolInfo& tool : toolset.tools)
        toolIds << tool.id;
    // The keys that depend on the board stand on the left, and those that never change on the right.
    QString own;
    QString common;
    for (const QAction* menu : menus.actions())
        (menu->menu()->property("followsBoard").toBool() ? own : common) +=
            sectionOf(menu->text(), keyRows(*menu->menu(), toolIds));
    return "<p>"
           + Dialogs::tr(
               "Ctrl+Z undoes any change. Help › Manual takes you through whole jobs, step by step.")
           + "</p>" + sectionOf(Dialogs::tr("Tools"), toolRows(toolset))
           + sectionOf(Dialogs::tr("Getting around"), movingRows())
           + "<table width='100%' style='margin-top: 14px'><tr><td width='50%'>" + own
           + "</td><td width='50%'>" + common + "</td></tr></table><h3>" + Dialogs::tr("The exercise")
           + "</h3><p>" + toQString(exercise.statement).toHtmlEscaped() + "</p><p>"
           + toQString(exercise.signature).toHtmlEscaped() + "</p>";
}

void showHelp(const Exercise& exercise, const QMenuBar& menus, QWidget* parent)
{
    const Toolset& toolset = toolsetOf(exercise.kind);
    QDialog dialog(parent);
    dialog.setWindowTitle(Dialogs::tr("Help: %1").arg(toolset.title));
    auto* text = new QTextBrowser;
    text->setAccessibleName(dialog.windowTitle());
    setRole(*text, WidgetRole::Card);
    text->document()->setDocumentMargin(12);
    text->setHtml(helpText(toolset, exercise, menus));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog.resize(QSize(860, 860).boundedTo(parent->screen()->availableSize() * 0.88));
    dialog.exec();
}

void showAbout(const TabPage& page)
{
    QMessageBox about(
        QMessageBox::NoIcon, Menus::tr("About Gridwright"),
        Menus::tr(
            "Gridwright %1\n\nAn editor for wall mazes, rook boards and sudokus.\n\nIts own code is under the MIT licence. This program is linked with QScintilla, and so may be passed on under the GNU General Public License, version 3. It comes with no warranty. Each package has the licences, and the source in gridwright-%1-source.tar.xz.")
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
