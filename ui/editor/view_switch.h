#pragma once

#include <QWidget>

namespace gridwright {

class Workspace;

/// Two buttons that choose between the two views of a maze. They show only beside a maze.
class ViewSwitch : public QWidget {
    Q_OBJECT
public:
    explicit ViewSwitch(Workspace& workspace, QWidget* parent = nullptr);
};

} // namespace gridwright
