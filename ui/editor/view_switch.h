#pragma once

#include <QWidget>

namespace gridwright {

class Workspace;

/// Two buttons that choose between the Design view and the Exercise view. They show only beside a maze.
class ViewSwitch : public QWidget {
    Q_OBJECT
public:
    explicit ViewSwitch(Workspace& workspace, QWidget* parent = nullptr);
};

} // namespace gridwright
