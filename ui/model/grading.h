#pragma once

#include "ui/run/grader.h"
#include "ui/support/background_task.h"

#include <QAbstractTableModel>
#include <QMap>

namespace gridwright {

/// Tests solutions in the background, and holds their verdicts as a table with a row for each solution.
class Grading : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Job {
        QList<Solution> solutions;
        TestSuite suite;
        /// Solutions are named by their path from this folder.
        QString folder;
    };

    const Job& job() const { return m_job; }
    void start(Job job);
    /// Names the function to call in the runs that follow. An empty name has it found.
    void setFunction(const QString& name);
    /// Brings the row of a file that has changed up to date.
    void retest(const QString& path);
    void cancel();

    bool isRunning() const { return m_isRunning; }
    /// The reports that have arrived, by row.
    const QMap<int, Report>& reports() const { return m_reports; }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_job.solutions.size());
    }
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 4; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

Q_SIGNALS:
    void started();
    void changed();
    /// `isOnlyOne` is true if the user asked for this one solution alone, and so waits for its report.
    void reportArrived(const gridwright::Report& report, bool isOnlyOne);

private:
    void testUntested(bool isOnlyOne);
    void announceRow(int row);

    Job m_job;
    QMap<int, Report> m_reports;
    bool m_isRunning = false;
    /// Tells the reports of this run from late ones of an earlier run.
    int m_run = 0;
    BackgroundTask m_task;
};

} // namespace gridwright
