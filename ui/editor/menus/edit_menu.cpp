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
        const MenuItem item = menu.add(info, [act, &workspace](const TabPage& page) {
            BoardEditor& editor = page.tab().editor();
            editor.isInGesture() ? editor.cancelGesture() : (workspace.history()->*act)();
        });
        item.following([=, &workspace](QAction& action, const TabModel& /*tab*/) {
            const Undoable* history = workspace.history();
            action.setEnabled(history && (history->*isPossible)());
            action.setText(pattern.arg(history ? (history->*stepName)() : QString()).trimmed());
        });
        tools.addAction(item.action());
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

} // namespace

void fillEditMenu(const Menu& menu, ToolBar& tools)
{
    addUndoAndRedo(menu, tools);
    menu->addSeparator();
    menu.add({"cut", Menus::tr("Cu&t Selection"), QKeySequence::keyBindings(QKeySequence::Cut)}, cutSelection)
        .shownIf([](const TabModel& tab) { return tab.kind() == Kind::Maze && tab.permissions().usesTools; })
        .enabledIf(showsSelection);
    menu.add({"copy", Menus::tr("&Copy Text"), QKeySequence::keyBindings(QKeySequence::Copy)},
             [](TabPage& page) { showsSelection(page.tab()) ? copySelection(page) : copyPanelText(page); })
        .following([texts = QStringList{Menus::tr("&Copy Text"), Menus::tr("&Copy Selection")}](
                       QAction& action, const TabModel& tab) {
            action.setText(texts[showsSelection(tab) ? 1 : 0]);
        });
    QObject::connect(&menu.tabs(), &TabView::pageAdded, [](TabPage& page) {
        QObject::connect(&page.textPanel(), &TextPanel::copyRequested, &page,
                         page.choice({}, [&page] { copyPanelText(page); }).act);
    });
    for (const Format* format : allFormats()) {
        if (format->write && !format->isBinary) {
            menu.submenu(Menus::tr("Copy A&s"))
                .add({"copyAs-" + toQString(format->name), toQString(format->title)},
                     [format](TabPage& page) { copyShownBoard(page, *format); })
                .shownIf([format](const TabModel& tab) {
                    return format->fits(tab.kind()) && tab.mayWriteAs(*format);
                });
        }
    }
    menu.add({"copyAnswer", Menus::tr("Copy &Answer"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}}, copyAnswer)
        .enabledIf(std::not_fn(&TabModel::hidesAnswer));
    menu.add({"copyImage", Menus::tr("Copy &Image"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I}}, copyImage);
    menu.add({"paste", Menus::tr("&Paste"), QKeySequence::keyBindings(QKeySequence::Paste)},
             [menu](const TabPage& /*page*/) {
                 if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
                     pasteCommand(menu.tabs(), *data)();
             });
    menu->addSeparator();
    menu.add({"discardText", Menus::tr("&Discard Unfinished Text")},
             [](const TabPage& page) { page.textPanel().discardDraft(); })
        .shownIf([](const TabModel& tab) { return tab.document().entry().draft.has_value(); })
        .enabledIf(mayChangeDocument);
}

} // namespace gridwright
