#include "core/files/formats.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/menus/menus.h"
#include "ui/editor/panels/text_panel.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gridwright {
namespace {

void addUndoAndRedo(const Menu& menu, ToolBar& tools)
{
    Workspace& workspace = menu.tabs().workspace();
    const auto add = [&](const ActionInfo& info, const QString& pattern, void (Undoable::*act)(),
                         bool (Undoable::*isPossible)() const, QString (Undoable::*stepName)() const) {
        MenuItem& item = menu.add(info, [act, &workspace](const TabPage& page) {
            if (BoardEditor& editor = page.tab().editor(); editor.isInGesture())
                editor.cancelGesture();
            else
                (workspace.history()->*act)();
        });
        item.enabledIf([=, &workspace](const TabModel& /*tab*/) {
            return workspace.history() && (workspace.history()->*isPossible)();
        });
        item.following([=, &workspace](QAction& action, const TabModel& /*tab*/) {
            const Undoable* history = workspace.history();
            action.setText(pattern.arg(history ? (history->*stepName)() : QString()).trimmed());
        });
        tools.addAction(&item);
    };
    tools.addSeparator();
    add({"undo", Menus::tr("&Undo"), QKeySequence::keyBindings(QKeySequence::Undo), "undo"},
        Menus::tr("&Undo %1"), &Undoable::undo, &Undoable::canUndo, &Undoable::undoText);
    add({"redo", Menus::tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, "redo"},
        Menus::tr("&Redo %1"), &Undoable::redo, &Undoable::canRedo, &Undoable::redoText);
}

bool showsSelection(const TabModel& tab)
{
    return tab.editor().state().selection && tab.permissions().usesTools;
}

void fillCopyMenu(const Menu& menu)
{
    menu.add({"copyAnswer", Menus::tr("&Answer"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}}, copyAnswer)
        .enabledIf(std::not_fn(&TabModel::keepsAnswerSecret));
    menu.add({"copyImage", Menus::tr("&Image"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I}}, copyImage);
    menu->addSeparator();
    for (const Format* format : allFormats()) {
        if (!format->write || format->isBinary)
            continue;
        menu.add({"copyAs-" + toQString(format->name), toQString(format->title)},
                 [format](TabPage& page) { copyShownBoard(page, *format); })
            .shownIf([format](const TabModel& tab) { return format->holds(tab.document().board()); })
            .enabledIf([format](const TabModel& tab) { return tab.mayWriteAs(*format); });
    }
}

} // namespace

void fillEditMenu(const Menu& menu, ToolBar& tools)
{
    addUndoAndRedo(menu, tools);
    menu->addSeparator();
    menu.add({"cut", Menus::tr("Cu&t"), QKeySequence::keyBindings(QKeySequence::Cut)}, cutSelection)
        .enabledIf(showsSelection);
    menu.add({"copy", Menus::tr("&Copy"), QKeySequence::keyBindings(QKeySequence::Copy)}, [](TabPage& page) {
        if (showsSelection(page.tab()))
            copySelection(page);
        else
            copyPanelText(page);
    });
    QObject::connect(&menu.tabs(), &TabView::pageAdded, [&tabs = menu.tabs()](TabPage& page) {
        QObject::connect(&page.textPanel(), &TextPanel::boardPasted, &page,
                         [&tabs, &page](const QMimeData& data) {
                             tabs.workspace().commands().post(&page, pasteCommand(tabs, data));
                         });
        QObject::connect(&page.textPanel(), &TextPanel::copyRequested, &page,
                         page.choice({}, [&page] { copyPanelText(page); }).act);
    });
    fillCopyMenu(menu.submenu(Menus::tr("Copy A&s")));
    menu.add({"paste", Menus::tr("&Paste"), QKeySequence::keyBindings(QKeySequence::Paste)},
             [menu](const TabPage& /*page*/) {
                 if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
                     pasteCommand(menu.tabs(), *data)();
             })
        .needsNoBoard();
}

} // namespace gridwright
