#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/widgets/panels/board_list.h"
#include "ui/window/menus/menus.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace gridwright {
namespace {

struct DocumentMenu {
    Q_DECLARE_TR_FUNCTIONS(DocumentMenu)
};

void editCaption(TabPage& page)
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

void fillDocumentMenu(const Menu& menu)
{
    const auto add = [&menu](const ActionInfo& info, void (*act)(Document&, int current)) {
        return menu.add(info,
                        [act](const TabPage& page) { act(page.document(), page.document().currentIndex()); });
    };
    const auto hasOthers = [](const TabModel& tab) {
        return mayChangeDocument(tab) && tab.document().count() > 1;
    };
    const auto hasEarlier = [](const TabModel& tab) { return tab.document().currentIndex() > 0; };
    const auto hasLater = [](const TabModel& tab) {
        return tab.document().currentIndex() + 1 < tab.document().count();
    };

    const QAction* caption =
        menu.add({"caption", DocumentMenu::tr("&Title and Notes…"), {Qt::Key_F2}}, editCaption)
            .enabledIf(mayChangeDocument)
            .action();
    menu->addSeparator();
    const auto addBoard = [](const TabPage& page, Board board) {
        page.document().splice(DocumentMenu::tr("Add Board"), page.document().currentIndex() + 1, 0,
                               {{std::move(board)}});
    };
    addNewBoardCommands(menu.submenu(DocumentMenu::tr("&Add Board")), "add", addBoard, mayChangeDocument);
    add({"duplicate", DocumentMenu::tr("D&uplicate Board"), {Qt::CTRL | Qt::Key_D}}, [](Document& document,
                                                                                        int at) {
        document.splice(DocumentMenu::tr("Duplicate Board"), at + 1, 0, {document.entry()});
    }).enabledIf(mayChangeDocument);
    add({"deleteBoard", DocumentMenu::tr("&Delete Board"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D}},
        [](Document& document, int at) { document.splice(DocumentMenu::tr("Delete Board"), at, 1, {}); })
        .enabledIf(hasOthers);
    add({"moveEarlier", DocumentMenu::tr("Move Board &Earlier"), {Qt::ALT | Qt::Key_Up}},
        [](Document& document, int at) { document.move(DocumentMenu::tr("Move Board"), at, at - 1); })
        .enabledIf([=](const TabModel& tab) { return mayChangeDocument(tab) && hasEarlier(tab); });
    add({"moveLater", DocumentMenu::tr("Move Board &Later"), {Qt::ALT | Qt::Key_Down}}, [](Document& document,
                                                                                           int at) {
        document.move(DocumentMenu::tr("Move Board"), at, at + 1);
    }).enabledIf([=](const TabModel& tab) { return mayChangeDocument(tab) && hasLater(tab); });
    menu.add({"boardToTab", DocumentMenu::tr("&Copy Board to a New Tab")},
             [menu](const TabPage& page) {
                 const QString name = DocumentMenu::tr("Board %1").arg(page.document().currentIndex() + 1);
                 menu.tabs().workspace().add(
                     std::make_unique<Document>(QList<Entry>{page.document().entry()}, name));
             })
        .enabledIf(hasOthers);
    QObject::connect(&menu.tabs(), &TabView::pageAdded, caption,
                     [actions = menu->actions(), caption](const TabPage& page) {
                         page.boardList().addActions(actions);
                         QObject::connect(&page.boardList(), &QAbstractItemView::doubleClicked, caption,
                                          &QAction::trigger);
                     });

    menu->addSeparator();
    add({"previousBoard", DocumentMenu::tr("&Previous Board"), {Qt::SHIFT | Qt::Key_PageUp}},
        [](Document& document, int at) { document.setCurrentIndex(at - 1); })
        .enabledIf(hasEarlier);
    add({"nextBoard", DocumentMenu::tr("&Next Board"), {Qt::SHIFT | Qt::Key_PageDown}}, [](Document& document,
                                                                                           int at) {
        document.setCurrentIndex(at + 1);
    }).enabledIf(hasLater);
}

} // namespace gridwright
