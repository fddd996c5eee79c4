#include "ui/editor/board_editor.h"
#include "ui/editor/grid_view.h"
#include "ui/menus/menus.h"
#include "ui/model/preferences.h"
#include "ui/paint/icons.h"
#include "ui/panels/panel_parts.h"
#include "ui/workspace/workspace.h"

#include <QCoreApplication>
#include <QMenuBar>
#include <QToolBar>

namespace gridwright {
namespace {

struct ViewMenu {
    Q_DECLARE_TR_FUNCTIONS(ViewMenu)
};

constexpr double zoomStep = 1.5;

QAction* addOverlay(QMenu& menu, const ActionInfo& info, Preferences& preferences, bool Overlays::* overlay)
{
    QAction* action = addCommand(menu, info, [&preferences, overlay] {
        preferences.change([overlay](Preferences::Values& values) {
            values.overlays.*overlay = !(values.overlays.*overlay);
        });
    });
    action->setCheckable(true);
    action->setChecked(preferences.values().overlays.*overlay);
    action->setIconVisibleInMenu(false);
    return action;
}

/// Each shows only while a board of its kind is current.
void addToolsetOverlays(QMenu& menu, Workspace& workspace, Kind kind)
{
    Preferences& preferences = workspace.preferences();
    for (const OverlayInfo& overlay : toolsetOf(kind).overlays) {
        QAction* action =
            addCommand(menu, {overlay.id, overlay.text, {overlay.key}}, [&preferences, &overlay] {
                preferences.change(
                    [&overlay](Preferences::Values& values) { overlay.toggleIn(values.overlays); });
            });
        action->setCheckable(true);
        const auto follow = [&workspace, &overlay, action, kind] {
            action->setVisible(kindOf(workspace.page().document().board()) == kind);
            action->setChecked(workspace.preferences().values().overlays.*overlay.flag);
        };
        QObject::connect(&workspace, &Workspace::viewChanged, action, [&workspace, &overlay, action] {
            Overlays alone;
            alone.*overlay.flag = true;
            action->setEnabled(!alone.needsAnalysis() || !workspace.page().editor().hidesAnswer());
        });
        QObject::connect(&workspace, &Workspace::stateChanged, action, follow);
        QObject::connect(&preferences, &Preferences::changed, action, follow);
    }
}

/// What dragging the splitters does. Not with Alt+Shift, which switches desktops and keyboard layouts.
void addPanelSizes(QMenu& menu, Workspace& workspace)
{
    const auto add = [&](const ActionInfo& info, int pixels, int share) {
        addCommand(menu, info, [&workspace, pixels, share] {
            workspace.page().widenSide(pixels);
            workspace.preferences().change(
                [share](Preferences::Values& values) { values.panels.textShare += share; });
        });
    };
    add({"widerSide", ViewMenu::tr("&Wider"), {Qt::ALT | Qt::Key_Left}}, 40, 0);
    add({"narrowerSide", ViewMenu::tr("&Narrower"), {Qt::ALT | Qt::Key_Right}}, -40, 0);
    add({"tallerText", ViewMenu::tr("More Room for the &Text"), {Qt::ALT | Qt::Key_PageDown}}, 0, 60);
    add({"tallerAnswer", ViewMenu::tr("More Room for the &Answer"), {Qt::ALT | Qt::Key_PageUp}}, 0, -60);
    addCommand(menu, {"usualPanels", ViewMenu::tr("&Usual Sizes")}, [&workspace] {
        workspace.preferences().change([](Preferences::Values& values) { values.panels = {}; });
    });
}

} // namespace

void addViewMenu(Bars bars, Workspace& workspace)
{
    QMenu& menu = *bars.menus.addMenu(ViewMenu::tr("&View"));
    menu.setProperty("followsBoard", true);
    Preferences& preferences = workspace.preferences();

    QAction* answer = addCommand(menu, {"answerOverlay", {}, {Qt::Key_G}}, [&workspace] {
        const std::size_t kind = workspace.page().document().board().index();
        workspace.preferences().change(
            [kind](Preferences::Values& values) { values.showsAnswer[kind] = !values.showsAnswer[kind]; });
    });
    answer->setCheckable(true);
    answer->setIconVisibleInMenu(false);
    answer->setToolTip(ViewMenu::tr("Show the answer on the board (G)"));
    QAction* codes = addOverlay(menu, {"codes", ViewMenu::tr("C&odes"), {Qt::Key_K}, "codes"}, preferences,
                                &Overlays::codes);
    for (const Kind kind : allKinds)
        addToolsetOverlays(menu, workspace, kind);
    bars.tools.addSeparator();
    QObject::connect(&workspace, &Workspace::viewChanged, answer,
                     [&workspace, answer] { answer->setEnabled(!workspace.page().editor().hidesAnswer()); });
    addLabelled(bars.tools, answer);
    addLabelled(bars.tools, codes);

    menu.addSeparator();
    addCommand(menu, {"zoomIn", ViewMenu::tr("Zoom &In"), {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}},
               [&workspace] { workspace.page().view().zoomBy(zoomStep); });
    addCommand(menu, {"zoomOut", ViewMenu::tr("Zoom O&ut"), {QKeySequence::ZoomOut}},
               [&workspace] { workspace.page().view().zoomBy(1 / zoomStep); });
    bars.tools.addSeparator();
    bars.tools.addAction(addCommand(menu,
                                    {"fit", ViewMenu::tr("&Fit to Window"), {Qt::CTRL | Qt::Key_0}, "fit"},
                                    [&workspace] { workspace.page().view().fit(); }));

    menu.addSeparator();
    menu.addMenu(textFormatMenu(preferences, &menu));
    QAction* edges = menu.addMenu(edgeStyleMenu(preferences, &menu));
    addPanelSizes(*menu.addMenu(ViewMenu::tr("Side &Panel")), workspace);
    menu.addMenu(themeMenu(preferences, &menu));
    menu.addMenu(languageMenu(preferences, &menu));

    menu.addSeparator();
    const auto turn = [&workspace](int by) {
        return [&workspace, by] {
            workspace.setCurrentIndex((workspace.currentIndex() + by + workspace.count())
                                      % workspace.count());
        };
    };
    addCommand(menu,
               {"nextTab", ViewMenu::tr("Next Ta&b"), {Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown}},
               turn(1));
    addCommand(menu,
               {"previousTab",
                ViewMenu::tr("Pre&vious Tab"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp}},
               turn(-1));

    QObject::connect(&workspace, &Workspace::stateChanged, &menu, [&workspace, answer, codes, edges] {
        const Toolset& toolset = toolsetOf(kindOf(workspace.page().document().board()));
        if (answer->text() != toolset.answerOverlay) {
            answer->setText(toolset.answerOverlay);
            answer->setIcon(themedIcon(toolset.answerOverlayIcon));
        }
        answer->setChecked(
            workspace.preferences().values().showsAnswer[workspace.page().document().board().index()]);
        codes->setVisible(toolset.hasCodes);
        edges->setVisible(toolset.hasCodes);
    });
}

} // namespace gridwright
