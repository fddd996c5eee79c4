#include "ui/editor/board/grid_view.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/menus/menus.h"
#include "ui/editor/style/widget_role.h"

#include <QActionGroup>

namespace gridwright {
namespace {

TabCondition usesToolsOf(Kind kind)
{
    return [kind](const TabModel& tab) { return tab.kind() == kind && tab.permissions().usesTools; };
}

/// A group of tools has one button, which looks pressed while any of them is chosen.
void addGroupButton(ToolBar& toolbar, const Menu& group, const QAction* tool)
{
    if (!toolbar.widgetForAction(group->menuAction())) {
        group->setIcon(tool->icon());
        toolbar.addLabelled(group->menuAction());
    }
    QWidget* button = toolbar.widgetForAction(group->menuAction());
    QObject::connect(tool, &QAction::toggled, button, [button, group, tool](bool isChosen) {
        if (isChosen)
            group->setIcon(tool->icon());
        const bool hasChosen = std::ranges::any_of(group->actions(), &QAction::isChecked);
        setRole(*button, hasChosen ? WidgetRole::ChosenGroup : WidgetRole::None);
    });
}

void placeButton(QAction* action, ButtonPlacement placement, ToolBar& toolbar, QList<QAction*>& palette)
{
    if (placement == ButtonPlacement::Toolbar)
        toolbar.addLabelled(action);
    else if (placement == ButtonPlacement::ToolPalette)
        palette << action;
}

void addTools(const Menu& menu, Kind kind, ToolBar& toolbar, QList<QAction*>& palette)
{
    auto* choice = new QActionGroup(&menu.tabs());
    choice->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (int index = 0; const ToolInfo& tool : toolsetOf(kind).tools) {
        const auto isChosen = [kind, own = index++](const TabModel& tab) {
            return tab.preferences().values().tools[static_cast<std::size_t>(kind)] == own
                   && !tab.activity().endsOnToolChoice();
        };
        const MenuItem item =
            menu.submenu(tool.group)
                .add({tool.id, tool.text, {tool.key}, tool.icon},
                     [&tool](const TabPage& page) { page.tab().editor().chooseTool(tool.id); });
        QAction* action = choice->addAction(item.shownIf(usesToolsOf(kind)).checkedIf(isChosen).action());
        if (tool.group.isEmpty())
            placeButton(action, tool.placement, toolbar, palette);
        else
            addGroupButton(toolbar, menu.submenu(tool.group), action);
    }
}

void runCommand(TabPage& page, const EditCommand& command)
{
    BoardEditor& editor = page.tab().editor();
    // Cancelling a drag may take back the selection that the command needs.
    editor.cancelGesture();
    if (command.isEnabled && !command.isEnabled(editor))
        return;
    if (!command.toolId.isEmpty())
        editor.chooseTool(command.toolId);
    page.view().setFocus();
    editor.act(QString(command.text).remove('&').remove("…"),
               [&] { command.run ? command.run(editor) : showBoardDialog(command.id, editor, &page); });
}

void addCommands(const Menu& menu, Kind kind, ToolBar& toolbar, QList<QAction*>& palette)
{
    for (const EditCommand& command : toolsetOf(kind).commands) {
        if (command.startsSection)
            menu->addSeparator();
        const MenuItem item = menu.submenu(command.group)
                                  .add({command.id, command.text, command.keys, command.icon},
                                       [&command](TabPage& page) { runCommand(page, command); });
        item.shownIf(usesToolsOf(kind));
        if (command.isEnabled)
            item.enabledIf([&command, kind](const TabModel& tab) {
                return tab.kind() == kind && command.isEnabled(tab.editor());
            });
        if (command.isChecked)
            item.checkedIf([&command, kind](const TabModel& tab) {
                return tab.kind() == kind && command.isChecked(tab.editor());
            });
        if (!command.buttonText.isEmpty())
            item.action()->setIconText(command.buttonText);
        placeButton(item.action(), command.placement, toolbar, palette);
    }
}

} // namespace

QList<QAction*> fillBoardMenu(const Menu& menu, ToolBar& tools)
{
    menu->setProperty("followsBoard", true);
    tools.addSeparator();
    QList<QAction*> palette;
    for (const Kind kind : allKinds)
        addTools(menu, kind, tools, palette);
    addActivities(menu, false);
    menu->addSeparator();
    for (const Kind kind : allKinds)
        addCommands(menu, kind, tools, palette);
    return palette;
}

} // namespace gridwright
