#include "ui/editor/board/grid_view.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/menus/menus.h"
#include "ui/editor/panels/parts.h"
#include "ui/editor/panels/preference_menus.h"
#include "ui/paint/icons.h"

namespace gridwright {
namespace {

constexpr double zoomStep = 1.5;

bool hasCodes(const TabModel& tab)
{
    return toolsetOf(tab.kind()).hasCodes && !tab.isDesigning();
}

void addAnswerOverlay(const Menu& menu, ToolBar& tools)
{
    const MenuItem answer =
        menu.addSwitch({"answerOverlay", {}, {Qt::Key_G}},
                       [&workspace = menu.tabs().workspace()](Preferences::Values& values) -> bool& {
                           return values.showsAnswer[static_cast<std::size_t>(workspace.current().kind())];
                       });
    answer.action()->setToolTip(Menus::tr("Show the answer on the board (G)"));
    answer.shownIf(std::not_fn(&TabModel::isDesigning))
        .enabledIf(std::not_fn(&TabModel::hidesAnswer))
        .following([](QAction& action, const TabModel& tab) {
            if (const Toolset& toolset = toolsetOf(tab.kind()); action.text() != toolset.answerOverlay) {
                action.setText(toolset.answerOverlay);
                action.setIcon(themedIcon(toolset.answerOverlayIcon));
            }
        });
    tools.addLabelled(answer.action());
}

void addOverlay(const Menu& menu, Kind kind, const OverlayInfo& overlay)
{
    Overlays alone;
    alone.*overlay.flag = true;
    const auto toggle = [&overlay](const TabPage& page) {
        page.tab().preferences().change([&overlay](Preferences::Values& values) {
            const bool isOn = values.overlays.*overlay.flag = !(values.overlays.*overlay.flag);
            if (overlay.rival && isOn)
                values.overlays.*overlay.rival = false;
        });
    };
    menu.add({overlay.id, overlay.text, {overlay.key}}, toggle)
        .shownIf([kind, &overlay](const TabModel& tab) {
            return tab.kind() == kind && (overlay.isInDesignView || !tab.isDesigning());
        })
        .enabledIf([alone](const TabModel& tab) { return !alone.needsAnalysis() || !tab.hidesAnswer(); })
        .checkedIf(
            [&overlay](const TabModel& tab) { return tab.preferences().values().overlays.*overlay.flag; });
}

void addDesignView(const Menu& menu)
{
    using MazeView = Preferences::MazeView;
    menu.add({"design", Menus::tr("Design View"), {Qt::Key_F3}},
             [](const TabPage& page) {
                 page.tab().chooseView(page.tab().isDesigning() ? MazeView::Exercise : MazeView::Design);
             })
        .shownIf(&TabModel::mayDesign)
        .checkedIf(&TabModel::isDesigning);
    menu->addSeparator();
    menu.addSwitch({"solution", Menus::tr("Solution"), {Qt::SHIFT | Qt::Key_R}, "solution"},
                   &Preferences::Values::showsSolution)
        .shownIf(&TabModel::isDesigning)
        .enabledIf(std::not_fn(&TabModel::hidesAnswer));
}

void addTracing(const Menu& menu)
{
    menu.add({"trace", Menus::tr("Trace a Picture…")}, chooseTracing).shownIf([](const TabModel& tab) {
        return tab.kind() == Kind::Maze && !tab.hasTracing();
    });
    menu.add({"untrace", Menus::tr("Remove the Traced Picture")},
             [](const TabPage& page) { page.tab().setTracing({}); })
        .shownIf(&TabModel::hasTracing);
}

/// These move the splitters by key. They avoid Alt+Shift, which switches keyboard layouts.
void addPanelSizes(const Menu& menu)
{
    menu.addSwitch({"sidePanel", Menus::tr("&Show the Side Panel"), {Qt::CTRL | Qt::Key_B}},
                   &Preferences::Values::showsSide);
    menu->addSeparator();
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
    addDesignView(menu);
    addAnswerOverlay(menu, tools);
    const auto codes = [](Preferences::Values& values) -> bool& { return values.overlays.codes; };
    tools.addLabelled(menu.addSwitch({"codes", Menus::tr("C&odes"), {Qt::Key_K}, "codes"}, codes)
                          .shownIf(hasCodes)
                          .action());
    for (const Kind kind : allKinds) {
        for (const OverlayInfo& overlay : toolsetOf(kind).overlays)
            addOverlay(menu, kind, overlay);
    }
    addTracing(menu);

    menu->addSeparator();
    menu.add({"zoomIn", Menus::tr("Zoom &In"), {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}},
             [](const TabPage& page) { page.view().zoomBy(zoomStep); });
    menu.add({"zoomOut", Menus::tr("Zoom O&ut"), {QKeySequence::ZoomOut}},
             [](const TabPage& page) { page.view().zoomBy(1 / zoomStep); });
    tools.addSeparator();
    tools.addAction(menu.add({"fit", Menus::tr("&Fit to Window"), {Qt::CTRL | Qt::Key_0}, "fit"},
                             [](const TabPage& page) { page.view().fit(); })
                        .action());

    menu->addSeparator();
    QMenu* parent = menu->menuAction()->menu();
    QMenu* formats =
        textFormatMenu(preferences, [&tabs] { return tabs.workspace().current().kind(); }, parent);
    Menu(*menu->addMenu(formats)->menu(), tabs).item().shownIf(std::not_fn(&TabModel::isDesigning));
    Menu(*menu->addMenu(graphFormMenu(preferences, parent))->menu(), tabs).item().shownIf(hasCodes);
    addPanelSizes(menu.submenu(Menus::tr("Side &Panel")));
    menu->addMenu(themeMenu(preferences, parent));
    menu->addMenu(languageMenu(preferences, parent));

    menu->addSeparator();
    const auto turn = [&tabs](int by) {
        return [&tabs, by](const TabPage& /*page*/) {
            tabs.setCurrentIndex((tabs.currentIndex() + by + tabs.count()) % tabs.count());
        };
    };
    menu.add({"nextTab", Menus::tr("Next Ta&b"), {Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown}},
             turn(1));
    menu.add({"previousTab",
              Menus::tr("Pre&vious Tab"),
              {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp}},
             turn(-1));
}

} // namespace gridwright
