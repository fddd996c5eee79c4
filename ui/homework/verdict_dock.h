#pragma once

#include "ui/homework/classroom.h"

#include <QDockWidget>

namespace gridwright {

/// Shows the grading under the tabs: its progress, and a row for each solution.
class VerdictDock : public QDockWidget {
    Q_OBJECT

public:
    VerdictDock(Classroom& room, const QWidget& mainWindow);
};

} // namespace gridwright
