#pragma once

#include <QWidget>

class QLabel;

namespace gridwright {

class TabModel;

/// Stands beside a maze that is shown with walls and route, and leads with its difficulty and its route.
class RoutePanel : public QWidget {
    Q_OBJECT
public:
    explicit RoutePanel(TabModel& tab, QWidget* parent = nullptr);

private:
    void refresh();

    const TabModel& m_tab;
    QLabel* m_grade;
    QLabel* m_route;
    QWidget* m_tuning;
};

} // namespace gridwright
