#include "ui/editor/activities/walk.h"
#include "ui/editor/board/grid_view.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/menus/menus.h"
#include "ui/editor/style/widget_role.h"

#include <QActionGroup>

namespace gridwright {
namespace {

TabCondition usesToolsOf(Kind kind, const BoardCondition& isOffered)
{
    return [=](const TabModel& tab) {
        return tab.kind() == kind && tab.permissions().usesTools && holdsFor(isOffered, tab.editor().board());
    };
}

/// The seldom used tools share one button, which looks pressed while any of them is chosen.
void addToMarksButton(QAction* tool, ToolBar& toolbar)
{
    auto* marks = toolbar.findChild<QMenu*>("marks");
    if (!marks) {
        marks = new QMenu(Menus::tr("Marks"), &toolbar);
        marks->setObjectName("marks");
        marks->setIcon(tool->icon());
        toolbar.addLabelled(marks->menuAction());
    }
    marks->addAction(tool);
    QWidget* button = toolbar.widgetForAction(marks->menuAction());
    QObject::connect(tool, &QAction::changed, button, [button, marks] {
        marks->menuAction()->setVisible(std::ranges::any_of(marks->actions(), &QAction::isVisible));
        const bool hasChosen = std::ranges::any_of(marks->actions(), &QAction::isChecked);
        setRole(*button, hasChosen ? WidgetRole::ChosenGroup : WidgetRole::None);
    });
}

void placeButton(QAction* action, ButtonPlacement placement, ToolBar& toolbar, QList<QAction*>& palette)
{
    if (placement == ButtonPlacement::Toolbar)
        toolbar.addLabelled(action);
    else if (placement == ButtonPlacement::ToolPalette)
        palette << action;
    else if (placement == ButtonPlacement::MarksButton)
        addToMarksButton(action, toolbar);
}

void addTools(const Menu& menu, Kind kind, ToolBar& toolbar, QList<QAction*>& palette)
{
    auto* choice = new QActionGroup(&menu.tabs());
    choice->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (int index = 0; const ToolInfo& tool : toolsetOf(kind).tools) {
        const auto isChosen = [&tool](const TabModel& tab) {
            return &tab.editor().chosenTool() == &tool && !tab.activity().endsOnToolChoice();
        };
        MenuItem& item = menu.add({tool.id, tool.text, {tool.key}, tool.icon},
                                  [&tool](const TabPage& page) { page.tab().editor().chooseTool(tool.id); });
        choice->addAction(&item.shownIf(usesToolsOf(kind, tool.isOffered))
                               .checkedIf(isChosen)
                               .following(yieldingToDigits(tool.key)));
        // The first tools are the commonest.
        item.setPriority(++index <= 4 ? QAction::HighPriority : QAction::NormalPriority);
        placeButton(&item, tool.placement, toolbar, palette);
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
    editor.act(QString(command.text).remove('&').remove("…"), [&] {
        if (command.run)
            command.run(editor);
        else
            showBoardDialog(command.id, editor, &page);
    });
}

MenuItem& addCommand(const Menu& menu, Kind kind, const EditCommand& command)
{
    const Menu group = menu.submenu(command.group);
    if (command.startsSection)
        group->addSeparator();
    MenuItem& item = group.add({command.id, command.text, command.keys, command.icon},
                               [&command](TabPage& page) { runCommand(page, command); });
    item.shownIf(usesToolsOf(kind, command.isOffered)).setIconText(command.buttonText);
    if (command.isEnabled)
        item.enabledIf([&command](const TabModel& tab) { return command.isEnabled(tab.editor()); });
    if (command.isChecked)
        item.checkedIf([&command](const TabModel& tab) { return command.isChecked(tab.editor()); });
    return item;
}

bool maySeeAnswer(const TabModel& tab)
{
    return tab.permissions().showsAnswer;
}

void addWalk(const Menu& tools, ToolBar& toolbar)
{
    tools->addSeparator();
    toolbar.addLabelled(
        &tools.addActivity({"walk", Walk::tr("Wal&k"), {Qt::Key_A}, "walk"}, &TabModel::turnTo<Walk>)
             .shownIf(showsMaze)
             .enabledIf(maySeeAnswer));
    tools.addFor<Walk>({"restartWalk", Walk::tr("Start the Walk Aga&in"), {Qt::SHIFT | Qt::Key_A}},
                       &Walk::restart);
}

void addComparison(const Menu& menu)
{

    menu->addSeparator();
    menu.add({"compare", Menus::tr("Co&mpare With…")},
             [&tabs = menu.tabs()](const TabPage& /*page*/) { compareWith(tabs); })
        .shownIf(showsSquareMaze)
        .enabledIf(maySeeAnswer);
    menu.add({"endActivity", Menus::tr("Back to &Editing")},
             [](const TabPage& page) { page.tab().endActivity(); })
        .enabledIf([](const TabModel& tab) { return !tab.isEditing() && tab.activity().mayEnd(); });
}

} // namespace

QList<QAction*> fillBoardMenu(const Menu& menu, const Menu& edit, ToolBar& tools)
{
    menu->setProperty("followsBoard", true);
    tools.addSeparator();
    QList<QAction*> palette;
    const Menu toolMenu = menu.submenu(Menus::tr("&Tool"));
    for (const Kind kind : allKinds)
        addTools(toolMenu, kind, tools, palette);
    addWalk(toolMenu, tools);
    tools.addSeparator();
    for (const Kind kind : allKinds) {
        for (const EditCommand& command : toolsetOf(kind).commands)
            placeButton(&addCommand(command.isInEditMenu ? edit : menu, kind, command), command.placement,
                        tools, palette);
    }
    addComparison(menu);
    menu->addSeparator();
    addDocumentCommands(menu.submenu(Menus::tr("&Boards of the Document")), edit);
    return palette;
}

} // namespace gridwright
