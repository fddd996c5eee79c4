#include "ui/editor/board_editor.h"
#include "ui/editor/grid_view.h"
#include "ui/menus/menus.h"
#include "ui/model/preferences.h"
#include "ui/paint/icons.h"
#include "ui/workspace/workspace.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenuBar>
#include <QStyle>
#include <QToolBar>

namespace gridwright {
namespace {

struct BoardMenu {
    Q_DECLARE_TR_FUNCTIONS(BoardMenu)
};

/// Makes the actions of one kind's toolset, which show only while a board of that kind is current.
class ToolsetActions {
public:
    ToolsetActions(Kind kind, QMenu& menu, Workspace& workspace)
        : m_kind(kind),
          m_menu(menu),
          m_workspace(workspace),
          m_shown(new QActionGroup(&menu)),
          m_choice(new QActionGroup(&menu))
    {
        m_shown->setExclusive(false);
        QObject::connect(&workspace, &Workspace::stateChanged, m_shown,
                         [&workspace, kind, groups = std::array{m_shown, m_choice}] {
                             for (QActionGroup* group : groups)
                                 group->setVisible(workspace.page().editor().usesToolsetOf(kind));
                         });
    }

    void addTools(QToolBar& toolbar, QList<QAction*>& palette)
    {
        Preferences& preferences = m_workspace.preferences();
        const auto slot = static_cast<std::size_t>(m_kind);
        for (int next = 0; const ToolInfo& tool : toolsetOf(m_kind).tools) {
            const int index = next++;

            QAction* action = m_choice->addAction(addCommand(
                menuFor(tool.group), {tool.id, tool.text, {tool.key}, tool.icon},
                [&preferences, slot, index] {
                    preferences.change([&](Preferences::Values& values) { values.tools[slot] = index; });
                }));
            action->setCheckable(true);
            action->setIconVisibleInMenu(false);
            const auto follow = [&preferences, slot, index, action] {
                action->setChecked(preferences.values().tools[slot] == index);
            };
            follow();
            QObject::connect(&preferences, &Preferences::changed, action, follow);

            m_tools.insert(tool.id, action);
            if (!tool.group.isEmpty())
                addGroupButton(toolbar, menuFor(tool.group), action);
            else if (tool.placement == ButtonPlacement::Toolbar)
                addLabelled(toolbar, action);
            else if (tool.placement == ButtonPlacement::ToolPalette)
                palette << action;
        }
        m_menu.addSeparator();
    }

    void addCommands(QToolBar& toolbar, QList<QAction*>& palette)
    {
        for (const EditCommand& command : toolsetOf(m_kind).commands) {
            if (command.startsSection)
                m_menu.addSeparator();
            QAction* tool = m_tools.value(command.toolId);
            QAction* action =
                addCommand(menuFor(command.group), {command.id, command.text, command.keys, command.icon},
                           [&workspace = m_workspace, &command, tool] {
                               if (tool)
                                   tool->trigger();
                               workspace.page().view().run(command);
                           });
            m_shown->addAction(action);
            if (!command.buttonText.isEmpty())
                action->setIconText(command.buttonText);
            if (command.placement == ButtonPlacement::ToolPalette)
                palette << action;
            else if (command.placement == ButtonPlacement::Toolbar)
                addLabelled(toolbar, action);
            if (command.isEnabled) {
                QObject::connect(&m_workspace, &Workspace::viewChanged, action,
                                 [&workspace = m_workspace, &command, action, kind = m_kind] {
                                     const BoardEditor& editor = workspace.page().editor();
                                     action->setEnabled(editor.usesToolsetOf(kind)
                                                        && command.isEnabled(editor));
                                 });
            }
        }
        m_menu.addSeparator();
    }

private:
    /// A group's one button looks pressed while any of its tools is current.
    static void addGroupButton(QToolBar& toolbar, QMenu& group, const QAction* tool)
    {
        if (!toolbar.widgetForAction(group.menuAction())) {
            group.setIcon(tool->icon());
            addLabelled(toolbar, group.menuAction());
        }
        QWidget* button = toolbar.widgetForAction(group.menuAction());
        QObject::connect(tool, &QAction::toggled, button, [button, &group, tool](bool isChosen) {
            if (isChosen)
                group.setIcon(tool->icon());
            button->setProperty("chosen", std::ranges::any_of(group.actions(), &QAction::isChecked));
            button->style()->polish(button);
            button->update();
        });
    }

    QMenu& menuFor(const QString& group)
    {
        if (group.isEmpty())
            return m_menu;
        if (!m_groups.contains(group)) {
            m_groups.insert(group, m_menu.addMenu(group));
            m_shown->addAction(m_groups[group]->menuAction());
        }
        return *m_groups[group];
    }

    Kind m_kind;
    QMenu& m_menu;
    Workspace& m_workspace;
    /// The commands, and the tools of which one is chosen.
    QActionGroup* m_shown;
    QActionGroup* m_choice;
    QHash<QString, QAction*> m_tools;
    QHash<QString, QMenu*> m_groups;
};

} // namespace

QList<QAction*> addBoardMenu(Bars bars, Workspace& workspace)
{
    QMenu& menu = *bars.menus.addMenu(BoardMenu::tr("&Board"));
    menu.setProperty("followsBoard", true);
    bars.tools.addSeparator();

    QList<QAction*> palette;
    for (const Kind kind : allKinds) {
        ToolsetActions actions(kind, menu, workspace);
        actions.addTools(bars.tools, palette);
        actions.addCommands(bars.tools, palette);
    }
    return palette;
}

} // namespace gridwright
