#include "ui/editor/form_dialog.h"
#include "ui/menus/menus.h"
#include "ui/panels/board_list.h"
#include "ui/support/messages.h"
#include "ui/workspace/workspace.h"

#include <QCoreApplication>
#include <QLineEdit>
#include <QMenuBar>
#include <QPlainTextEdit>

namespace gridwright {
namespace {

struct DocumentMenu {
    Q_DECLARE_TR_FUNCTIONS(DocumentMenu)
};

void editCaption(DocumentPage& page)
{
    Entry entry = page.document().entry();
    FormDialog dialog(DocumentMenu::tr("Title and Notes"), &page);
    const auto* title =
        dialog.addField(DocumentMenu::tr("&Title:"), new QLineEdit(toQString(entry.caption.title)));
    auto* notes =
        dialog.addField(DocumentMenu::tr("&Notes:"), new QPlainTextEdit(toQString(entry.caption.notes)));
    notes->setTabChangesFocus(true);
    dialog.resize(460, 260);
    if (!dialog.ask())
        return;
    entry.caption = {title->text().trimmed().toStdString(), notes->toPlainText().trimmed().toStdString()};
    page.document().setEntry(DocumentMenu::tr("Edit Title and Notes"), std::move(entry));
}

} // namespace

void addDocumentMenu(Bars bars, Workspace& workspace)
{
    QMenu& menu = *bars.menus.addMenu(DocumentMenu::tr("&Document"));
    const auto add = [&](const ActionInfo& info, const std::function<void(Document&, int)>& act,
                         bool (*applies)(int current, int count) = nullptr) {
        QAction* action = addCommand(menu, info, [&workspace, act] {
            act(workspace.page().document(), workspace.page().document().currentIndex());
        });
        if (applies) {
            QObject::connect(&workspace, &Workspace::stateChanged, action, [&workspace, action, applies] {
                action->setEnabled(
                    applies(workspace.page().document().currentIndex(), workspace.page().document().count()));
            });
        }
        return action;
    };
    const auto hasOthers = [](int /*current*/, int count) { return count > 1; };
    const auto hasEarlier = [](int current, int /*count*/) { return current > 0; };
    const auto hasLater = [](int current, int count) { return current + 1 < count; };

    const QAction* caption =
        addCommand(menu, {"caption", DocumentMenu::tr("&Title and Notes…"), {Qt::Key_F2}},
                   [&workspace] { editCaption(workspace.page()); });
    menu.addSeparator();
    addNewBoardCommands(*menu.addMenu(DocumentMenu::tr("&Add Board")), "add", workspace,
                        [&workspace](Board board) {
                            Document& document = workspace.page().document();
                            document.splice(DocumentMenu::tr("Add Board"), document.currentIndex() + 1, 0,
                                            {{std::move(board)}});
                        });
    add({"duplicate", DocumentMenu::tr("D&uplicate Board"), {Qt::CTRL | Qt::Key_D}},
        [](Document& document, int at) {
            document.splice(DocumentMenu::tr("Duplicate Board"), at + 1, 0, {document.entry()});
        });
    add(
        {"deleteBoard", DocumentMenu::tr("&Delete Board"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D}},
        [](Document& document, int at) { document.splice(DocumentMenu::tr("Delete Board"), at, 1, {}); },
        hasOthers);
    add(
        {"moveEarlier", DocumentMenu::tr("Move Board &Earlier"), {Qt::ALT | Qt::Key_Up}},
        [](Document& document, int at) { document.move(DocumentMenu::tr("Move Board"), at, at - 1); },
        hasEarlier);
    add(
        {"moveLater", DocumentMenu::tr("Move Board &Later"), {Qt::ALT | Qt::Key_Down}},
        [](Document& document, int at) { document.move(DocumentMenu::tr("Move Board"), at, at + 1); },
        hasLater);
    add(
        {"boardToTab", DocumentMenu::tr("&Copy Board to a New Tab")},
        [&workspace](Document& document, int at) {
            workspace.add(std::make_unique<Document>(QList<Entry>{document.entry()},
                                                     DocumentMenu::tr("Board %1").arg(at + 1)));
        },
        hasOthers);

    QObject::connect(&workspace, &Workspace::pageAdded, &menu,
                     [actions = menu.actions(), caption](const DocumentPage& page) {
                         page.boardList().addActions(actions);
                         QObject::connect(&page.boardList(), &QAbstractItemView::doubleClicked, caption,
                                          &QAction::trigger);
                     });

    menu.addSeparator();
    add(
        {"previousBoard", DocumentMenu::tr("&Previous Board"), {Qt::SHIFT | Qt::Key_PageUp}},
        [](Document& document, int at) { document.setCurrentIndex(at - 1); }, hasEarlier);
    add(
        {"nextBoard", DocumentMenu::tr("&Next Board"), {Qt::SHIFT | Qt::Key_PageDown}},
        [](Document& document, int at) { document.setCurrentIndex(at + 1); }, hasLater);
}

} // namespace gridwright
