#include "core/support/messages.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/dialogs/form_dialog.h"
#include "ui/editor/menus/menus.h"
#include "ui/editor/model/ready_boards.h"
#include "ui/editor/panels/board_list.h"
#include "ui/editor/panels/text_panel.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace gridwright {
namespace {

void editCaption(TabPage& page)
{
    Entry entry = page.document().entry();
    FormDialog dialog(Menus::tr("Title and Notes"), &page);
    const auto* title = dialog.addField(Menus::tr("&Title:"), new QLineEdit(toQString(entry.caption.title)));
    auto* notes = dialog.addField(Menus::tr("&Notes:"), new QPlainTextEdit(toQString(entry.caption.notes)));
    notes->setTabChangesFocus(true);
    dialog.resize(460, 260);
    if (!dialog.ask())
        return;
    entry.caption = {title->text().trimmed().toStdString(), notes->toPlainText().trimmed().toStdString()};
    page.document().setEntry(Menus::tr("Edit Title and Notes"), std::move(entry));
}

void addBoard(const TabPage& page, Board board)
{
    page.document().splice(Menus::tr("Add Board"), page.document().currentIndex() + 1, 0,
                           {{std::move(board)}});
}

void addAddingCommands(const Menu& menu)
{
    menu.add({"addMaze", Menus::tr("Add a &Maze…"), {}, "maze"},
             [](TabPage& page) {
                 if (std::optional<NewMaze> made = askNewMaze(&page, page.tab().preferences().theme()))
                     addBoard(page, std::move(made->maze));
             })
        .enabledIf(mayChangeDocument);
    menu.add({"addRook", Menus::tr("Add a &Rook Board"), {}, "rook"},
             [](const TabPage& page) { addBoard(page, newBoard(Kind::Rook)); })
        .enabledIf(mayChangeDocument);
    menu.add({"addSudoku", Menus::tr("Add a &Sudoku"), {}, "sudoku"},
             [](const TabPage& page) { addBoard(page, newBoard(Kind::Sudoku)); })
        .enabledIf(mayChangeDocument);
}

} // namespace

void addDocumentCommands(const Menu& menu, const Menu& edit)
{
    const auto hasOthers = [](const TabModel& tab) { return tab.document().count() > 1; };
    const auto add = [&menu](const ActionInfo& info, const TabCondition& isEnabled,
                             void (*act)(Document&, int current)) -> MenuItem& {
        return menu
            .add(info, [act](const TabPage& page) { act(page.document(), page.document().currentIndex()); })
            .enabledIf(isEnabled);
    };
    const auto hasEarlier = [](const TabModel& tab) { return tab.document().currentIndex() > 0; };
    const auto hasLater = [](const TabModel& tab) {
        return tab.document().currentIndex() + 1 < tab.document().count();
    };

    edit->addSeparator();
    QAction* caption = &edit.add({"caption", Menus::tr("T&itle and Notes…"), {Qt::Key_F2}}, editCaption)
                            .enabledIf(mayChangeDocument);
    edit.add({"discardText", Menus::tr("Discard Un&finished Text")},
             [](const TabPage& page) { page.textPanel().discardDraft(); })
        .shownIf([](const TabModel& tab) { return tab.document().entry().draft.has_value(); })
        .enabledIf(mayChangeDocument);

    addAddingCommands(menu);
    menu->addSeparator();
    add({"duplicate", Menus::tr("D&uplicate Board"), {Qt::CTRL | Qt::Key_D}}, mayChangeDocument,
        [](Document& document, int at) {
            document.splice(Menus::tr("Duplicate Board"), at + 1, 0, {document.entry()});
        });
    add({"deleteBoard", Menus::tr("&Delete Board"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D}}, mayChangeDocument,
        [](Document& document, int at) { document.remove(Menus::tr("Delete Board"), at); })
        .shownIf(hasOthers);
    add(
        {"moveEarlier", Menus::tr("Move Board &Earlier"), {Qt::ALT | Qt::Key_Up}},
        [=](const TabModel& tab) { return mayChangeDocument(tab) && hasEarlier(tab); },
        [](Document& document, int at) { document.move(Menus::tr("Move Board"), at, at - 1); })
        .shownIf(hasOthers);
    add(
        {"moveLater", Menus::tr("Move Board &Later"), {Qt::ALT | Qt::Key_Down}},
        [=](const TabModel& tab) { return mayChangeDocument(tab) && hasLater(tab); },
        [](Document& document, int at) { document.move(Menus::tr("Move Board"), at, at + 1); })
        .shownIf(hasOthers);
    menu.add({"boardToTab", Menus::tr("&Copy Board to a New Tab")},
             [menu](const TabPage& page) {
                 const QString name = Menus::tr("Board %1").arg(page.document().currentIndex() + 1);
                 Entry entry = page.document().entry();
                 entry.page = {};
                 menu.tabs().workspace().add(std::make_unique<Document>(QList<Entry>{entry}, name));
             })
        .enabledIf(mayChangeDocument)
        .shownIf(hasOthers);
    QObject::connect(&menu.tabs(), &TabView::pageAdded, caption,
                     [actions = menu->actions(), caption](const TabPage& page) {
                         page.boardList().addAction(caption);
                         page.boardList().addActions(actions);
                         QObject::connect(&page.boardList(), &QAbstractItemView::doubleClicked, caption,
                                          &QAction::trigger);
                     });

    menu->addSeparator();
    add({"previousBoard", Menus::tr("&Previous Board"), {Qt::SHIFT | Qt::Key_PageUp}}, hasEarlier,
        [](Document& document, int at) { document.setCurrentIndex(at - 1); })
        .shownIf(hasOthers);
    add({"nextBoard", Menus::tr("&Next Board"), {Qt::SHIFT | Qt::Key_PageDown}}, hasLater,
        [](Document& document, int at) { document.setCurrentIndex(at + 1); })
        .shownIf(hasOthers);
}

} // namespace gridwright
