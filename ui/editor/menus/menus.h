#pragma once

#include "ui/editor/menus/menu.h"
#include "ui/editor/menus/tool_bar.h"

#include <QCoreApplication>

class QMenuBar;

namespace gridwright {

struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

// Each function fills one menu, and puts its commonest actions on the toolbar too.

void fillFileMenu(const Menu& menu, ToolBar& tools);
void fillEditMenu(const Menu& menu, ToolBar& tools);
/// Returns the actions that belong on the palette under the board.
QList<QAction*> fillBoardMenu(const Menu& menu, ToolBar& tools);
void fillDocumentMenu(const Menu& menu);
void fillViewMenu(const Menu& menu, ToolBar& tools);
void fillTeachMenu(const Menu& menu);
void fillExamplesMenu(const Menu& menu);
void fillHelpMenu(const Menu& menu, const QMenuBar& menus, const std::function<void()>& showStartPage);
/// Adds those commands of the Robot that need a dialog or a widget.
void addRobotCommands(const Menu& teachMenu);

/// Makes the toolbar of the Design view from the actions of the filled menus.
ToolBar* makeDesignToolBar(const QMenuBar& menus);

/// Adds a command for each kind that makes an empty board. Their ids start with `idPrefix`.
void addNewBoardCommands(const Menu& menu, const QString& idPrefix,
                         const std::function<void(TabPage&, Board)>& take,
                         const TabCondition& isEnabled = {});
/// Adds the activities that are for teaching, or the others, with their commands.
void addActivities(const Menu& menu, bool areTeaching);

inline bool mayChangeDocument(const TabModel& tab)
{
    return tab.permissions().changesDocument;
}

} // namespace gridwright
