#include "ui/book/book_feature.h"

#include "ui/book/book_commands.h"
#include "ui/book/book_panel.h"

namespace gridwright {

namespace {

bool isBook(const TabModel& tab)
{
    return tab.document().design() != nullptr;
}

bool isEditingBook(const TabModel& tab)
{
    return isBook(tab) && tab.isEditing();
}

/// A document may become a book or cease to be one at any step of its history.
void keepBookPanel(TabPage& page)
{
    const auto follow = [&page] {
        if (isBook(page.tab()) == (page.documentPanel() != nullptr))
            return;
        page.setDocumentPanel(isBook(page.tab()) ? new BookPanel(page.tab()) : nullptr);
        if (isBook(page.tab()))
            page.tab().setView(Preferences::MazeView::WallsAndRoute);
    };
    QObject::connect(&page.document(), &Document::boardChanged, &page, follow);
    follow();
}

void fillBookMenu(const Menu& menu)
{
    const auto add = [&menu](const ActionInfo& info, const Menu::PageCommand& command) -> MenuItem& {
        return menu.add(info, command).shownIf(isEditingBook);
    };
    add({"makeAgain", Menus::tr("Make the Page &Again"), {Qt::CTRL | Qt::SHIFT | Qt::Key_G}, "generate"},
        makePageAgain);
    add({"pageFigures", Menus::tr("&Figures on the Page…")}, [](const TabPage& page) {
        qobject_cast<BookPanel*>(page.documentPanel())->offerFigures();
    }).enabledIf([](const TabModel& tab) {
        return (tab.kind() == Kind::Sudoku || tab.isInWallsView()) && tab.document().design()->hasFigures;
    });
    add({"bookDesign", Menus::tr("&Design…")}, changeDesign);
    menu->addSeparator();
    add({"bookPdf", Menus::tr("&Save as PDF…"), {}, "export"}, saveBookAsPdf);
    add({"printBook", Menus::tr("&Print the Book…"), {}, "print"}, printBook);
}

} // namespace

void BookFeature::join(const FeaturePlaces& places)
{
    TabView& tabs = places.tabs;
    places.printing
        .add({"booklet", Menus::tr("&Booklet…")}, [&tabs](const TabPage& /*page*/) { askForBook(tabs); })
        .needsNoBoard();
    fillBookMenu(places.printing.submenu(Menus::tr("This Boo&k")));
    places.teaching->addSeparator();
    places.teaching.add({"worksheet", Menus::tr("&Worksheet…")}, askForWorksheet);
    connect(&tabs, &TabView::pageAdded, &tabs, keepBookPanel);
}

} // namespace gridwright
