#include "ui/editor/menus/menus.h"

#include <QMenuBar>

namespace gridwright {

ToolBar* makeDesignToolBar(const QMenuBar& menus)
{
    auto* tools = new ToolBar(Menus::tr("Design Tools"));
    tools->setObjectName("designTools");
    const auto addGroup = [&](const QStringList& ids, bool hasLabels) {
        for (const QString& id : ids) {
            auto* action = menus.findChild<QAction*>(id);
            hasLabels ? tools->addLabelled(action) : tools->addAction(action);
        }
        tools->addSeparator();
    };
    tools->addMenuButton(*menus.findChild<QMenu*>("newMenu"));
    addGroup({"open", "save"}, false);
    addGroup({"undo", "redo"}, false);
    addGroup({"wall", "carve", "solid", "eraser", "ends"}, true);
    addGroup({"generateMaze", "solution"}, true);
    addGroup({"export", "print"}, true);
    tools->addAction(menus.findChild<QAction*>("fit"));
    return tools;
}

} // namespace gridwright
