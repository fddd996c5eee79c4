#pragma once

#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;

namespace gridwright {

class ContestChecklist;
class Notice;
struct MazeAnalysis;
class TabModel;

/// Shows the verdict of the analysis, its legend, the repairs that it calls for, and any remark on a walk or
/// a hint.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    explicit AnalysisPanel(TabModel& tab, QWidget* parent = nullptr);

private:
    void refresh();
    void showRepairs(const MazeAnalysis* maze);

    TabModel& m_tab;
    QLabel* m_verdict;
    QLabel* m_details;
    QWidget* m_legend;
    Notice* m_remark;
    QToolButton* m_show = nullptr;
    QPushButton* m_connect = nullptr;
    QPushButton* m_removeLoops = nullptr;
    /// It is made when a maze for a contest first needs it.
    ContestChecklist* m_checklist = nullptr;
};

} // namespace gridwright
