#pragma once

#include <QWidget>

class QLabel;
class QMenu;
class QToolButton;

namespace gridwright {

class Notice;
class TabModel;

/// Shows the verdict of the analysis, its legend, and any remark on a walk or a hint.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    explicit AnalysisPanel(TabModel& tab, QWidget* parent = nullptr);

private:
    void refresh();
    void fillMenu(QMenu& menu);

    TabModel& m_tab;
    QLabel* m_verdict;
    QLabel* m_details;
    QWidget* m_legend;
    Notice* m_remark;
    QToolButton* m_show = nullptr;
};

} // namespace gridwright
