#include "ui/homework/grading.h"

#include "core/homework/handed_files.h"
#include "core/homework/markbook_file.h"
#include "core/homework/reports.h"
#include "ui/paint/icons.h"

#include <QDir>
#include <QFont>

namespace gridwright {

/// It holds the marks that are not in force, and both doing and undoing swap them in.
class Grading::MarksChange : public QUndoCommand {
public:
    MarksChange(Grading& grading, const QString& text, QMap<QString, Note> notes, Scale scale)
        : QUndoCommand(text), m_grading(grading), m_notes(std::move(notes)), m_scale(std::move(scale))
    {
    }

    void undo() override { redo(); }
    void redo() override
    {
        std::swap(m_grading.m_job.book.notes, m_notes);
        std::swap(m_grading.m_job.book.scale, m_scale);
        m_grading.announceRows(0, m_grading.rowCount() - 1);
        m_grading.save();
    }

private:
    Grading& m_grading;
    QMap<QString, Note> m_notes;
    Scale m_scale;
};

QString Grading::folder() const
{
    const QFileInfo source(m_job.book.source);
    return source.isDir() || isArchiveName(source.filePath()) ? source.filePath() : source.path();
}

void Grading::start(Job job)
{
    if (job.book.source != m_job.book.source)
        m_history.clear();
    beginResetModel();
    m_job = std::move(job);
    m_reports.clear();
    m_currentRow = rowCount() == 1 ? 0 : -1;
    endResetModel();
    testUntested(rowCount() == 1);
    Q_EMIT started();
}

void Grading::setCurrentRow(int row)
{
    m_currentRow = row;
    Q_EMIT changed();
}

void Grading::setNote(int row, const Note& note)
{
    QMap<QString, Note> notes = m_job.book.notes;
    if (std::exchange(notes[m_job.book.keyOf(m_job.solutions[row])], note) != note)
        m_history.push(new MarksChange(*this, tr("Mark"), notes, m_job.book.scale));
}

void Grading::setScale(const Scale& scale)
{
    if (scale.text() != m_job.book.scale.text())
        m_history.push(new MarksChange(*this, tr("Scale"), m_job.book.notes, scale));
}

void Grading::save()
{
    if (const Status saved = m_job.book.path.isEmpty() ? Status() : saveMarkbook(m_job.book); !saved)
        Q_EMIT savingFailed(saved.error());
}

void Grading::retest(const QString& path)
{
    const auto found = std::ranges::find(m_job.solutions, path, &Solution::path);
    if (found == m_job.solutions.end())
        return;
    const auto row = static_cast<int>(found - m_job.solutions.begin());
    reload(*found);
    m_reports.remove(row);
    announceRows(row, row);
    testUntested(false);
}

void Grading::cancel()
{
    m_task.cancel();
    ++m_run;
    m_isRunning = false;
    Q_EMIT changed();
}

void Grading::testUntested(bool isOnlyOne)
{
    QList<int> rows;
    QList<Solution> solutions;
    for (int row = 0; row < rowCount(); ++row) {
        if (!m_reports.contains(row)) {
            rows << row;
            solutions << m_job.solutions[row];
        }
    }
    const auto take = [this, rows, isOnlyOne, run = ++m_run](int index, const Report& report) {
        QMetaObject::invokeMethod(this, [=, this] {
            if (run != m_run)
                return;
            m_reports[rows[index]] = report;
            announceRows(rows[index], rows[index]);
            Q_EMIT reportArrived(report, isOnlyOne);
        });
    };
    m_task.start(
        [solutions, take, suite = m_job.suite, book = m_job.book](const Progress& progress) {
            gradeChanged(solutions, suite, book, take, progress);
            return Status();
        },
        [this](const Status& /*done*/) {
            m_job.book.remember(m_reports.values(), m_job.suite);
            save();
            cancel();
        });
    m_isRunning = true;
    Q_EMIT changed();
}

void Grading::announceRows(int first, int last)
{
    Q_EMIT dataChanged(index(first, 0), index(last, columnCount() - 1));
    Q_EMIT changed();
}

QString Grading::textOf(int row, int column) const
{
    const Solution& solution = m_job.solutions[row];
    if (column == Pupil || column == File)
        return column == Pupil ? solution.pupil : solution.fileName();
    if (column == Comment)
        return m_job.book.noteOn(solution).comment.simplified();
    const auto report = m_reports.find(row);
    if (report == m_reports.end())
        return {};
    const bool isGraded = report->verdict != Verdict::NotGraded;
    switch (column) {
    case Outcome: return titleOf(report->verdict);
    case Passed: return isGraded ? tr("%1 of %2").arg(report->passed).arg(report->total) : QString();
    case Mark: return m_job.book.markOf(*report);
    default: return isGraded && !report->robot ? causeOf(*report) : reasonOf(*report).simplified().left(300);
    }
}

QVariant Grading::data(const QModelIndex& index, int role) const
{
    const auto report = m_reports.find(index.row());
    const bool hasReport = report != m_reports.end();
    if (role == Qt::DisplayRole)
        return textOf(index.row(), index.column());
    if (role == causeRole && hasReport)
        return causeOf(*report);
    if (role == Qt::DecorationRole && index.column() == Outcome && hasReport)
        return themedIcon(
            QMap<Verdict, QString>{{Verdict::Passed, "passed"}, {Verdict::NotGraded, "info"}}.value(
                report->verdict, "warning"));
    if (role == Qt::ToolTipRole) {
        const QString path = QDir(folder()).relativeFilePath(m_job.solutions[index.row()].path);
        return "<p style='white-space:pre-wrap'>"
               + (index.column() == File ? path : textOf(index.row(), index.column())).toHtmlEscaped();
    }
    if (role == Qt::FontRole && index.column() == Mark
        && !m_job.book.noteOn(m_job.solutions[index.row()]).mark.isEmpty()) {
        QFont own;
        own.setBold(true);
        own.setUnderline(true);
        return own;
    }
    return {};
}

QVariant Grading::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    const QStringList titles{tr("Pupil"),  tr("Verdict"), tr("Tests passed"), tr("Mark"),
                             tr("Reason"), tr("File"),    tr("Comment")};
    return role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

} // namespace gridwright
