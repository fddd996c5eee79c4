#pragma once

#include "core/homework/markbook.h"
#include "ui/editor/model/background_task.h"
#include "ui/editor/model/undoable.h"

#include <QAbstractTableModel>
#include <QUndoStack>

namespace gridwright {

/// Tests solutions in the background, and holds their verdicts and marks as a table with a row for each.
class Grading : public QAbstractTableModel, public Undoable {
    Q_OBJECT

public:
    enum Column { Pupil, Outcome, Passed, Mark, Reason, File, Comment, ColumnCount };
    /// It gives the words that solutions with the same fault share.
    static constexpr int causeRole = Qt::UserRole;

    struct Job {
        QList<Solution> solutions;
        TestSuite suite;
        Markbook book;
    };

    using QAbstractTableModel::QAbstractTableModel;

    const Job& job() const { return m_job; }
    /// The folder that the solutions' paths are shown from.
    QString folder() const;
    void start(Job job);
    /// Brings the row of a file that has changed up to date.
    void retest(const QString& path);
    void cancel();
    bool isRunning() const { return m_isRunning; }
    /// The reports that have arrived, by row.
    const QMap<int, Report>& reports() const { return m_reports; }

    /// The row that the teacher is at, or -1.
    int currentRow() const { return m_currentRow; }
    void setCurrentRow(int row);
    void setNote(int row, const Note& note);
    void setScale(const Scale& scale);

    bool canUndo() const override { return m_history.canUndo(); }
    bool canRedo() const override { return m_history.canRedo(); }
    QString undoText() const override { return m_history.undoText(); }
    QString redoText() const override { return m_history.redoText(); }
    void undo() override { m_history.undo(); }
    void redo() override { m_history.redo(); }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_job.solutions.size());
    }
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

Q_SIGNALS:
    void started();
    void changed();
    /// `isOnlyOne` is true if the user asked for this one solution alone, and so waits for its report.
    void reportArrived(const gridwright::Report& report, bool isOnlyOne);
    void savingFailed(const gridwright::Diagnostic& error);

private:
    class MarksChange;

    void testUntested(bool isOnlyOne);
    QString textOf(int row, int column) const;
    void announceRows(int first, int last);
    void save();

    Job m_job;
    QMap<int, Report> m_reports;
    int m_currentRow = -1;
    bool m_isRunning = false;
    /// Tells the reports of this run from late ones of an earlier run.
    int m_run = 0;
    QUndoStack m_history;
    BackgroundTask m_task;
};

} // namespace gridwright
