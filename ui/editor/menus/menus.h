#pragma once

#include "ui/editor/menus/menu.h"
#include "ui/editor/menus/tool_bar.h"

namespace gridwright {

// Each function fills one menu, and puts its commonest actions on the toolbar too.

/// Returns the part of the menu that prints.
Menu fillFileMenu(const Menu& menu, ToolBar& tools);
void fillEditMenu(const Menu& menu, ToolBar& tools);
/// Returns the actions that belong on the palette under the board. A few of the commands go into `edit`.
QList<QAction*> fillBoardMenu(const Menu& menu, const Menu& edit, ToolBar& tools);
void fillViewMenu(const Menu& menu, ToolBar& tools);
/// Adds the commands for a document's list of boards, and to `edit` the one for a board's title.
void addDocumentCommands(const Menu& menu, const Menu& edit);

} // namespace gridwright
