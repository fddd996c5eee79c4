#pragma once

#include <QDockWidget>

namespace gridwright {

class Workspace;

/// Shows the workspace's grading under the tabs: its progress, and a row for each solution.
class VerdictDock : public QDockWidget {
    Q_OBJECT

public:
    explicit VerdictDock(Workspace& workspace);
};

} // namespace gridwright
