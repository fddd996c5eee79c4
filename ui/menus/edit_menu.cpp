#include "ui/actions/clipboard.h"
#include "ui/actions/exporting.h"
#include "ui/editor/board_editor.h"
#include "ui/files/formats.h"
#include "ui/menus/menus.h"
#include "ui/model/preferences.h"
#include "ui/panels/text_panel.h"
#include "ui/support/messages.h"
#include "ui/workspace/workspace.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>
#include <QToolBar>

namespace gridwright {
namespace {

struct EditMenu {
    Q_DECLARE_TR_FUNCTIONS(EditMenu)
};

void addUndoAndRedo(QMenu& menu, QToolBar& tools, Workspace& workspace)
{
    QAction* undo = addCommand(
        menu, {"undo", EditMenu::tr("&Undo"), QKeySequence::keyBindings(QKeySequence::Undo), "undo"},
        [&workspace] { workspace.page().editor().document().undo(); });
    QAction* redo = addCommand(
        menu,
        {"redo", EditMenu::tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, "redo"},
        [&workspace] { workspace.page().editor().document().redo(); });
    tools.addSeparator();
    tools.addActions({undo, redo});
    QObject::connect(&workspace, &Workspace::stateChanged, &menu, [&workspace, undo, redo] {
        const Document& document = workspace.page().editor().document();
        undo->setEnabled(document.canUndo());
        undo->setText(EditMenu::tr("&Undo %1").arg(document.undoText()).trimmed());
        redo->setEnabled(document.canRedo());
        redo->setText(EditMenu::tr("&Redo %1").arg(document.redoText()).trimmed());
    });
}

void copyShownText(DocumentPage& page)
{
    copyText(page, *page.preferences().values().textFormat, TextPanel::textLayout());
}

void fillCopyAsMenu(QMenu& menu, Workspace& workspace)
{
    for (const Format* format : allFormats()) {
        if (!format->write || format->isBinary)
            continue;
        QAction* action = addCommand(menu, {"copyAs-" + toQString(format->name), toQString(format->title)},
                                     [&workspace, format] { copyText(workspace.page(), *format); });
        QObject::connect(&workspace, &Workspace::stateChanged, action, [&workspace, format, action] {
            action->setVisible(format->fits(kindOf(workspace.page().document().board())));
        });
    }
}

} // namespace

void addEditMenu(Bars bars, Workspace& workspace)
{
    QMenu& menu = *bars.menus.addMenu(EditMenu::tr("&Edit"));
    addUndoAndRedo(menu, bars.tools, workspace);

    menu.addSeparator();
    QAction* cut = addCommand(
        menu, {"cut", EditMenu::tr("Cu&t Selection"), QKeySequence::keyBindings(QKeySequence::Cut)},
        [&workspace] { cutSelection(workspace.page()); });
    QAction* copy =
        addCommand(menu, {"copy", EditMenu::tr("&Copy Text"), QKeySequence::keyBindings(QKeySequence::Copy)},
                   [&workspace] {
                       if (workspace.page().editor().state().selection)
                           copySelection(workspace.page());
                       else
                           copyShownText(workspace.page());
                   });
    QObject::connect(&workspace, &Workspace::viewChanged, &menu, [&workspace, cut, copy] {
        const BoardEditor& editor = workspace.page().editor();
        cut->setVisible(editor.usesToolsetOf(Kind::Maze));
        cut->setEnabled(editor.state().selection.has_value());
        copy->setText(editor.state().selection ? EditMenu::tr("&Copy Selection")
                                               : EditMenu::tr("&Copy Text"));
    });
    fillCopyAsMenu(*menu.addMenu(EditMenu::tr("Copy A&s")), workspace);
    QAction* answer =
        addCommand(menu, {"copyAnswer", EditMenu::tr("Copy &Answer"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
                   [&workspace] { copyAnswer(workspace.page()); });
    QObject::connect(&workspace, &Workspace::viewChanged, answer,
                     [&workspace, answer] { answer->setEnabled(!workspace.page().editor().hidesAnswer()); });
    addCommand(menu, {"copyImage", EditMenu::tr("Copy &Image"), {Qt::CTRL | Qt::SHIFT | Qt::Key_I}},
               [&workspace] { copyImage(workspace.page()); });
    const QAction* paste =
        addCommand(menu, {"paste", EditMenu::tr("&Paste"), QKeySequence::keyBindings(QKeySequence::Paste)},
                   [&workspace] {
                       if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
                           receive(workspace, *data);
                   });
    QObject::connect(&workspace, &Workspace::pageAdded, &menu, [answer, paste](DocumentPage& page) {
        QObject::connect(&page, &DocumentPage::copyTextRequested, &page, [&page] { copyShownText(page); });
        QObject::connect(&page, &DocumentPage::copyAnswerRequested, answer, &QAction::trigger);
        QObject::connect(&page, &DocumentPage::pasteRequested, paste, &QAction::trigger);
    });

    menu.addSeparator();
    QAction* discard = addCommand(menu, {"discardText", EditMenu::tr("&Discard Unfinished Text")},
                                  [&workspace] { workspace.page().textPanel().discardDraft(); });
    QObject::connect(&workspace, &Workspace::stateChanged, discard, [&workspace, discard] {
        discard->setEnabled(workspace.page().document().entry().draft.has_value());
    });
}

} // namespace gridwright
