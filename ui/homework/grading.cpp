#include "ui/homework/grading.h"

#include "core/homework/marks/grader.h"
#include "core/homework/marks/markbook_file.h"

namespace gridwright {

namespace {

/// Changes only the keys that differ, so that undoing leaves alone what another window has saved meanwhile.
template <class Value>
void applyDifference(QMap<QString, Value>& target, const QMap<QString, Value>& from,
                     const QMap<QString, Value>& to)
{
    for (const QString& key : from.keys() + to.keys()) {
        if (!to.contains(key))
            target.remove(key);
        else if (!from.contains(key) || from[key] != to[key])
            target.insert(key, to[key]);
    }
}

} // namespace

class Grading::Change : public QUndoCommand {
public:
    Change(Grading& grading, const QString& text, Decisions after)
        : QUndoCommand(text),
          m_grading(grading),
          m_before(grading.work().book.decisions),
          m_after(std::move(after))
    {
    }

    void undo() override { m_grading.apply(m_after, m_before); }
    void redo() override { m_grading.apply(m_before, m_after); }

private:
    Grading& m_grading;
    Decisions m_before;
    Decisions m_after;
};

Grading::Grading(QObject* parent) : QObject(parent)
{
    m_refresh.setSingleShot(true);
    m_refresh.setInterval(100);
    connect(&m_refresh, &QTimer::timeout, this, &Grading::refreshStandings);
}

QString Grading::folder() const
{
    return work().rows().value(0).root;
}

void Grading::start(Job job)
{
    if (job.work.book.path != work().book.path || job.work.book.path.isEmpty())
        m_history.clear();
    Q_EMIT rowsAboutToChange();
    m_job = std::move(job);
    m_hasUnsavedMarks = false;
    m_currentRow = work().rowCount() == 1 ? 0 : -1;
    m_standings = standingsOf(work());
    Q_EMIT rowsChanged();
    testUntested(work().rowCount() == 1);
    saveAndFollow(Decisions(work().book.decisions));
    Q_EMIT started();
    if (work().rowCount() == 1 && work().reports.contains(0))
        Q_EMIT reportArrived(0, true);
}

void Grading::setCurrentRow(int row)
{
    m_currentRow = row;
    Q_EMIT changed();
}

void Grading::decide(const QString& name, const Decisions& decisions)
{
    const Decisions& now = work().book.decisions;
    if (decisions.notes != now.notes || decisions.owners != now.owners
        || decisions.scale.text() != now.scale.text())
        m_history.push(new Change(*this, name, decisions));
}

void Grading::setNote(const QString& name, int row, const Note& note)
{
    Decisions decisions = work().book.decisions;
    decisions.notes.insert(work().noteKeyOf(row), note);
    decide(name, decisions);
}

void Grading::setColumns(const QStringList& titles)
{
    m_job.work.book.columns = titles;
    saveAndFollow(Decisions(work().book.decisions));
}

bool Grading::ensureSaved()
{
    if (m_hasUnsavedMarks)
        saveAndFollow(Decisions(work().book.decisions));
    return !m_hasUnsavedMarks;
}

void Grading::apply(const Decisions& from, const Decisions& to)
{
    Decisions& decisions = m_job.work.book.decisions;
    const Decisions before = decisions;
    applyDifference(decisions.notes, from.notes, to.notes);
    applyDifference(decisions.owners, from.owners, to.owners);
    if (from.scale.text() != to.scale.text())
        decisions.scale = to.scale;
    saveAndFollow(before);
}

void Grading::saveAndFollow(const Decisions& before)
{
    ClassWork& work = m_job.work;
    const Decisions& now = work.book.decisions;
    const Status saved = work.book.path.isEmpty() ? Status() : saveMarkbook(work.book, m_job.saved);
    m_hasUnsavedMarks = !saved && (now.notes != m_job.saved.notes || now.owners != m_job.saved.owners);

    bool needsTesting = false;
    for (int row = 0; row < work.rowCount(); ++row) {
        const Note earlier = before.notes.value(work.noteKeyOf(row));
        const Note later = now.notes.value(work.noteKeyOf(row));
        if (work.rows()[row].state == Submission::State::Program
            && (earlier.mended != later.mended || earlier.meanings != later.meanings)) {
            work.reports.remove(row);
            needsTesting = true;
        }
    }
    if (now.owners != before.owners) {
        Q_EMIT rowsAboutToChange();
        work.sortIntoRows();
        m_currentRow = -1;
        m_standings = standingsOf(work);
        Q_EMIT rowsChanged();
        needsTesting = true;
    }
    if (needsTesting)
        testUntested(false);
    refreshStandings();
    if (!saved)
        Q_EMIT savingFailed(saved.error());
}

void Grading::retest(const QString& path)
{
    const auto found =
        std::ranges::find(work().rows(), path, [](const Submission& row) { return row.program.path; });
    if (found == work().rows().end())
        return;
    m_job.work.reloadRow(static_cast<int>(found - work().rows().begin()));
    testUntested(false);
    refreshStandings();
}

void Grading::cancel()
{
    m_task.cancel();
    ++m_run;
    m_isRunning = false;
    refreshStandings();
}

void Grading::testUntested(bool isAwaited)
{
    const auto take = [this, isAwaited, run = ++m_run](int row, const Report& report) {
        QMetaObject::invokeMethod(this, [=, this] {
            if (run != m_run)
                return;
            m_job.work.reports[row] = report;
            if (!m_refresh.isActive())
                m_refresh.start();
            Q_EMIT reportArrived(row, isAwaited);
        });
    };
    m_task.start(
        [take, work = work(), sandbox = m_job.sandbox](const Progress& progress) {
            gradeUntested(work, sandbox, take, progress);
            return Status();
        },
        [this](const Status& /*done*/) {
            m_isRunning = false;
            m_job.work.rememberReports();
            saveAndFollow(Decisions(work().book.decisions));
        });
    m_isRunning = true;
}

void Grading::refreshStandings()
{
    m_refresh.stop();
    m_standings = standingsOf(work());
    Q_EMIT standingsChanged();
    Q_EMIT changed();
}

} // namespace gridwright
