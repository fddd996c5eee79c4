#include "ui/editor/board/grid_view.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/menus/menus.h"
#include "ui/editor/panels/preference_menus.h"
#include "ui/paint/icons.h"

#include <QActionGroup>

namespace gridwright {
namespace {

constexpr double zoomStep = 1.5;

void addViews(const Menu& menu)
{
    using MazeView = Preferences::MazeView;
    auto* views = new QActionGroup(&*menu);
    const auto add = [&](const ActionInfo& info, MazeView view) {
        const auto isShown = [view](const TabModel& tab) {
            return tab.isInWallsView() == (view == MazeView::WallsAndRoute);
        };
        MenuItem& item = menu.add(info, [view](const TabPage& page) {
            page.tab().setView(view);
            page.tab().preferences().change([view](Preferences::Values& values) { values.mazeView = view; });
        });
        // F3 goes back and forth, so it belongs to the view that is not shown.
        item.following([isShown](QAction& action, const TabModel& tab) {
            action.setShortcut(isShown(tab) ? QKeySequence() : Qt::Key_F3);
        });
        views->addAction(&item.shownIf(showsMaze).enabledIf(&TabModel::mayChangeView).checkedIf(isShown));
    };
    add({"codesView", Menus::tr("&Codes and Graph")}, MazeView::CodesAndGraph);
    add({"wallsView", Menus::tr("&Walls and Route")}, MazeView::WallsAndRoute);
}

void addAnswerAndCodes(const Menu& menu, ToolBar& tools)
{
    const auto answerFlag = [&workspace = menu.tabs().workspace()](Preferences::Values& values) -> bool& {
        return values.showsAnswer[static_cast<std::size_t>(workspace.current().kind())];
    };
    MenuItem& answer = menu.addSwitch({"answerOverlay", {}, {Qt::Key_G}}, answerFlag);
    answer.setToolTip(Menus::tr("Show the answer on the board (G)"));
    answer.enabledIf([](const TabModel& tab) { return !tab.hidesAnswer() && !tab.isInWallsView(); })
        .checkedIf([](const TabModel& tab) {
            return !tab.isInWallsView()
                   && tab.preferences().values().showsAnswer[static_cast<std::size_t>(tab.kind())];
        })
        .following([](QAction& action, const TabModel& tab) {
            yieldingToDigits(Qt::Key_G)(action, tab);
            if (const Toolset& toolset = toolsetOf(tab.kind()); action.text() != toolset.answerOverlay) {
                action.setText(toolset.answerOverlay);
                action.setIcon(themedIcon(toolset.answerOverlayIcon));
            }
        });

    const auto codesFlag = [](Preferences::Values& values) -> bool& { return values.overlays.codes; };
    MenuItem& codes = menu.addSwitch({"codes", Menus::tr("C&odes"), {Qt::Key_K}, "codes"}, codesFlag)
                          .shownIf(showsMaze)
                          .enabledIf(std::not_fn(&TabModel::isInWallsView))
                          .checkedIf([](const TabModel& tab) {
                              return !tab.isInWallsView() && tab.preferences().values().overlays.codes;
                          });
    for (MenuItem* item : {&answer, &codes}) {
        item->setPriority(QAction::HighPriority);
        tools.addLabelled(item);
    }
}

/// Each view of a maze has its own switch for the route.
auto& switchOf(const OverlayInfo& overlay, const TabModel& tab, auto& values)
{
    if (overlay.flag == &Overlays::route && tab.isInWallsView())
        return values.showsSolution;
    return values.overlays.*overlay.flag;
}

MenuItem& addOverlay(const Menu& menu, Kind kind, const OverlayInfo& overlay)
{
    Overlays alone;
    alone.*overlay.flag = true;
    const auto toggle = [&overlay](const TabPage& page) {
        page.tab().preferences().change([&](Preferences::Values& values) {
            bool& isOn = switchOf(overlay, page.tab(), values);
            isOn = !isOn;
            if (overlay.rival && isOn)
                values.overlays.*overlay.rival = false;
        });
    };
    return menu.add({overlay.id, overlay.text, {overlay.key}, overlay.icon}, toggle)
        .shownIf([kind](const TabModel& tab) { return tab.kind() == kind; })
        .enabledIf([alone](const TabModel& tab) { return !alone.needsAnalysis() || !tab.hidesAnswer(); })
        .checkedIf(
            [&overlay](const TabModel& tab) { return switchOf(overlay, tab, tab.preferences().values()); });
}

void fillShowMenu(const Menu& menu, ToolBar& tools)
{
    menu->setObjectName("showMenu");
    addAnswerAndCodes(menu, tools);
    for (const Kind kind : allKinds) {
        for (const OverlayInfo& overlay : toolsetOf(kind).overlays) {
            if (MenuItem& item = addOverlay(menu, kind, overlay); !overlay.icon.isEmpty())
                tools.addLabelled(&item);
        }
    }
    menu->addSeparator();
    const auto hasPicture = [](const TabModel& tab) {
        return showsSquareMaze(tab) && tab.document().entry().underlay;
    };
    menu.add({"trace", Menus::tr("Trace a &Picture…")}, toggleTracing)
        .shownIf(showsSquareMaze)
        .enabledIf(mayChangeDocument)
        .checkedIf(hasPicture);
    menu.add({"fitPicture", Menus::tr("Move or Fade the Picture…")}, adjustTracing)
        .shownIf(hasPicture)
        .enabledIf(mayChangeDocument);
}

void fillGoToMenu(const Menu& menu)
{
    TabView& tabs = menu.tabs();
    const auto turn = [&tabs](int by) {
        return [&tabs, by](const TabPage& /*page*/) {
            tabs.setCurrentIndex((tabs.currentIndex() + by + tabs.count()) % tabs.count());
        };
    };
    menu.add({"nextTab", Menus::tr("&Next Tab"), {Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown}},
             turn(1));
    menu.add({"previousTab",
              Menus::tr("&Previous Tab"),
              {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp}},
             turn(-1));
    Workspace& workspace = tabs.workspace();
    menu.add({"startPage", Menus::tr("&Start Page")},
             [&workspace](const TabPage& /*page*/) { workspace.setAtStart(!workspace.isAtStart()); })
        .checkedIf([&workspace](const TabModel& /*tab*/) { return workspace.isAtStart(); })
        .needsNoBoard();
}

/// These move the splitters by key. They avoid Alt+Shift, which switches keyboard layouts.
void addPanelSizes(const Menu& menu)
{
    const auto add = [&menu](const ActionInfo& info, int pixels, int share) {
        menu.add(info, [pixels, share](TabPage& page) {
            page.widenSide(pixels);
            page.tab().preferences().change(
                [share](Preferences::Values& values) { values.panels.textShare += share; });
        });
    };
    add({"widerSide", Menus::tr("&Wider"), {Qt::ALT | Qt::Key_Left}}, 40, 0);
    add({"narrowerSide", Menus::tr("&Narrower"), {Qt::ALT | Qt::Key_Right}}, -40, 0);
    add({"tallerText", Menus::tr("More Room for the &Text"), {Qt::ALT | Qt::Key_PageDown}}, 0, 60);
    add({"tallerAnswer", Menus::tr("More Room for the &Answer"), {Qt::ALT | Qt::Key_PageUp}}, 0, -60);
    menu.add({"usualPanels", Menus::tr("&Usual Sizes")}, [](const TabPage& page) {
        page.tab().preferences().change([](Preferences::Values& values) { values.panels = {}; });
    });
}

} // namespace

void fillViewMenu(const Menu& menu, ToolBar& tools)
{
    TabView& tabs = menu.tabs();
    Preferences& preferences = tabs.workspace().preferences();
    menu->setProperty("followsBoard", true);
    tools.addSeparator();
    addViews(menu);
    menu->addSeparator();
    fillShowMenu(menu.submenu(Menus::tr("&Show")), tools);

    const Menu side = menu.submenu(Menus::tr("Side &Panel"));
    side.addSwitch({"sidePanel", Menus::tr("&Show the Side Panel"), {Qt::CTRL | Qt::Key_B}},
                   &Preferences::Values::showsSide);
    side->addMenu(textFormatMenu(
        preferences, [&tabs]() -> const Board& { return tabs.workspace().current().document().board(); },
        &*side));
    QAction* graphForms = side->addMenu(graphFormMenu(preferences, &*side));
    QObject::connect(&tabs.workspace(), &Workspace::changed, graphForms,
                     [graphForms, &tabs] { graphForms->setVisible(showsMaze(tabs.workspace().current())); });
    side->addSeparator();
    addPanelSizes(side);

    menu->addSeparator();
    menu.add({"zoomIn", Menus::tr("Zoom &In"), {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}},
             [](const TabPage& page) { page.view().zoomBy(zoomStep); });
    menu.add({"zoomOut", Menus::tr("Zoom O&ut"), {QKeySequence::ZoomOut}},
             [](const TabPage& page) { page.view().zoomBy(1 / zoomStep); });
    tools.addAction(&menu.add({"fit", Menus::tr("&Fit to Window"), {Qt::CTRL | Qt::Key_0}, "fit"},
                              [](const TabPage& page) { page.view().fit(); }));

    menu->addSeparator();
    fillGoToMenu(menu.submenu(Menus::tr("&Go To")));
    menu->addMenu(themeAndLanguageMenu(preferences, &*menu));
}

} // namespace gridwright
