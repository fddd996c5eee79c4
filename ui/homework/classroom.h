#pragma once

#include "ui/editor/model/workspace.h"
#include "ui/homework/grading.h"

namespace gridwright {

class Review;

/// Holds the grading, and shows its reports in the workspace's tabs.
class Classroom : public QObject {
    Q_OBJECT

public:
    Classroom(Workspace& workspace, QObject* parent);

    Workspace& workspace() const { return m_workspace; }
    Grading& grading() { return m_grading; }
    const Grading& grading() const { return m_grading; }

    /// Tests solutions for a tab, which gets the outcome.
    void startGrading(Grading::Job job, TabModel& tab);
    /// Shows a counterexample in a tab of its own, and any other report in the tab that asked for it.
    void openReport(int row, bool bringsToFront);

    bool isCounterexample(const TabModel& tab) const { return &tab == m_counterexample; }

private:
    void takeReport(int row, bool isAwaited);
    TabModel& addCounterexample(int row, bool bringsToFront);
    Review* reviewWatching(int row) const;

    Workspace& m_workspace;
    Grading m_grading{this};
    QPointer<TabModel> m_gradingTab;
    QPointer<TabModel> m_counterexample;
};

} // namespace gridwright
