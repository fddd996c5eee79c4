#pragma once

#include <QWidget>

class QLabel;

namespace gridwright {

class Notice;
class TabModel;

/// Stands beside a maze in the Design view, and leads with its difficulty and its route.
class DesignPanel : public QWidget {
    Q_OBJECT
public:
    explicit DesignPanel(TabModel& tab, QWidget* parent = nullptr);

private:
    void refresh();

    const TabModel& m_tab;
    QLabel* m_grade;
    QLabel* m_route;
    QWidget* m_tuning;
    Notice* m_advice;
};

} // namespace gridwright
