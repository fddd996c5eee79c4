#pragma once

#include "core/board.h"

#include <QAction>
#include <QList>

#include <functional>

class QMenu;
class QMenuBar;
class QToolBar;
class QToolButton;

// A function a menu. Each adds its actions to the menu bar, and the commonest to the toolbar too.
namespace gridwright {

class Workspace;

struct Bars {
    QMenuBar& menus;
    QToolBar& tools;
};

void addFileMenu(Bars bars, Workspace& workspace);
void addEditMenu(Bars bars, Workspace& workspace);
/// Returns the actions that belong on the palette.
QList<QAction*> addBoardMenu(Bars bars, Workspace& workspace);
void addDocumentMenu(Bars bars, Workspace& workspace);
void addViewMenu(Bars bars, Workspace& workspace);
void addTeachMenu(Bars bars, Workspace& workspace);
void addExamplesMenu(Bars bars, Workspace& workspace);
void addHelpMenu(Bars bars, Workspace& workspace);

struct ActionInfo {
    /// Its object name.
    QString id;
    QString text;
    QList<QKeySequence> keys{};
    QString icon{};
};

QAction* addCommand(QMenu& menu, const ActionInfo& info, const std::function<void()>& act);
/// A command for each kind, which makes an empty board and hands it over. Their ids start with `idPrefix`.
void addNewBoardCommands(QMenu& menu, const QString& idPrefix, Workspace& workspace,
                         const std::function<void(Board)>& take);
/// Puts an action on the toolbar with its text beside the icon.
QToolButton* addLabelled(QToolBar& tools, QAction* action);

} // namespace gridwright
