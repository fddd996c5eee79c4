#pragma once

#include <QDockWidget>

class QMenuBar;

namespace gridwright {

class Workspace;

/// Shows the workspace's grading under the tabs: its progress, and a row for each solution.
class VerdictDock : public QDockWidget {
    Q_OBJECT

public:
    VerdictDock(Workspace& workspace, const QMenuBar& menus);
};

} // namespace gridwright
