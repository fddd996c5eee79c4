#include "ui/editor/board/grid_view.h"
#include "ui/editor/dialogs/form_dialog.h"
#include "ui/editor/menus/menus.h"
#include "ui/editor/panels/board_list.h"
#include "ui/lessons/slides.h"
#include "ui/lessons/steps.h"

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

void keepView(TabPage& page)
{
    Entry entry = page.document().entry();
    entry.slide = slideOf(page.tab());
    if (const GridView& view = page.view(); !view.isFitted()) {
        const QPointF centre = view.camera().toBoard(QRectF(view.viewport()->rect()).center());
        entry.slide->zoom = view.zoomPercent();
        entry.slide->centreX = centre.x();
        entry.slide->centreY = centre.y();
    }
    page.document().setEntry(Menus::tr("Keep the View"), std::move(entry));
    page.announce(Menus::tr("This board will now open with these overlays, this zoom and this step."));
}

void forgetView(TabPage& page)
{
    Entry entry = page.document().entry();
    entry.slide.reset();
    page.document().setEntry(Menus::tr("Forget the View"), std::move(entry));
}

} // namespace

void fillDocumentMenu(const Menu& menu)
{
    const auto hasOthers = [](const TabModel& tab) { return tab.document().count() > 1; };
    const auto add = [&menu](const ActionInfo& info, const TabCondition& isEnabled,
                             void (*act)(Document&, int current)) {
        return menu
            .add(info, [act](const TabPage& page) { act(page.document(), page.document().currentIndex()); })
            .enabledIf(isEnabled);
    };
    const auto hasEarlier = [](const TabModel& tab) { return tab.document().currentIndex() > 0; };
    const auto hasLater = [](const TabModel& tab) {
        return tab.document().currentIndex() + 1 < tab.document().count();
    };

    const QAction* caption = menu.add({"caption", Menus::tr("&Title and Notes…"), {Qt::Key_F2}}, editCaption)
                                 .enabledIf(mayChangeDocument)
                                 .action();
    // A step of a generator shows another maze, and is worth keeping all the same.
    const auto mayKeepView = [](const TabModel& tab) {
        return mayChangeDocument(tab) || tab.activityAs<Steps>();
    };
    menu.add({"keepView", Menus::tr("&Keep This View with the Board")}, keepView)
        .enabledIf(mayKeepView)
        .shownIf(std::not_fn(&TabModel::isDesigning));
    menu.add({"forgetView", Menus::tr("&Forget the Kept View")}, forgetView)
        .enabledIf(mayKeepView)
        .shownIf([](const TabModel& tab) { return tab.document().entry().slide.has_value(); });
    menu->addSeparator();
    const auto addBoard = [](const TabPage& page, Board board) {
        page.document().splice(Menus::tr("Add Board"), page.document().currentIndex() + 1, 0,
                               {{std::move(board)}});
    };
    addNewBoardCommands(menu.submenu(Menus::tr("&Add Board")), "add", addBoard, mayChangeDocument);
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
                 menu.tabs().workspace().add(
                     std::make_unique<Document>(QList<Entry>{page.document().entry()}, name));
             })
        .enabledIf(mayChangeDocument)
        .shownIf(hasOthers);
    QObject::connect(&menu.tabs(), &TabView::pageAdded, caption,
                     [actions = menu->actions(), caption](const TabPage& page) {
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
