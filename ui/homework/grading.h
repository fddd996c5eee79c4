#pragma once

#include "core/homework/marks/standings.h"
#include "ui/editor/model/background_task.h"
#include "ui/editor/model/undoable.h"

#include <QTimer>
#include <QUndoStack>

namespace gridwright {

/// Tests a class in the background, takes the teacher's decisions about it, and saves each at once.
class Grading : public QObject, public Undoable {
    Q_OBJECT

public:
    struct Job {
        ClassWork work{};
        Sandbox sandbox{};
        /// What the marks file held when it was last read or written.
        Decisions saved{};
    };

    explicit Grading(QObject* parent);

    const Job& job() const { return m_job; }
    const ClassWork& work() const { return m_job.work; }
    const Standings& standings() const { return m_standings; }
    /// The folder that the solutions' paths are shown from.
    QString folder() const;

    void start(Job job);
    /// Brings the row of a file that has changed up to date.
    void retest(const QString& path);
    void cancel();
    bool isRunning() const { return m_isRunning; }

    /// The row that the teacher is at, or -1.
    int currentRow() const { return m_currentRow; }
    void setCurrentRow(int row);
    /// Makes the changes one step to undo, and tests again what they bear on.
    void decide(const QString& name, const Decisions& decisions);
    void setNote(const QString& name, int row, const Note& note);
    /// Notes which columns of the term's gradebook are this homework's.
    void setColumns(const QStringList& titles);

    /// Tries again if the last saving has failed, and returns whether all is saved now.
    bool ensureSaved();
    bool hasUnsavedMarks() const { return m_hasUnsavedMarks; }

    bool canUndo() const override { return m_history.canUndo(); }
    bool canRedo() const override { return m_history.canRedo(); }
    QString undoText() const override { return m_history.undoText(); }
    QString redoText() const override { return m_history.redoText(); }
    void undo() override { m_history.undo(); }
    void redo() override { m_history.redo(); }

Q_SIGNALS:
    void started();
    void rowsAboutToChange();
    void rowsChanged();
    void standingsChanged();
    void changed();
    /// `isAwaited` is true if the user has asked for this one solution alone.
    void reportArrived(int row, bool isAwaited);
    void savingFailed(const gridwright::Diagnostic& error);

private:
    class Change;

    void apply(const Decisions& from, const Decisions& to);
    /// Saves, and follows what has changed since `before`, by our doing or by another window's.
    void saveAndFollow(const Decisions& before);
    void testUntested(bool isAwaited);
    void refreshStandings();

    Job m_job;
    Standings m_standings;
    int m_currentRow = -1;
    bool m_isRunning = false;
    bool m_hasUnsavedMarks = false;
    /// Tells the reports of this run from late ones of an earlier run.
    int m_run = 0;
    /// The reports of a large class come faster than its standings can be worked out.
    QTimer m_refresh;
    QUndoStack m_history;
    BackgroundTask m_task;
};

} // namespace gridwright
