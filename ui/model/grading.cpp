#include "ui/model/grading.h"

#include "ui/paint/icons.h"
#include "ui/run/reports.h"

#include <QDir>

namespace gridwright {

void Grading::start(Job job)
{
    beginResetModel();
    m_job = std::move(job);
    m_reports.clear();
    endResetModel();
    testUntested(rowCount() == 1);
    Q_EMIT started();
}

void Grading::setFunction(const QString& name)
{
    for (Solution& solution : m_job.solutions)
        solution.function = name;
}

void Grading::retest(const QString& path)
{
    const auto found = std::ranges::find(m_job.solutions, path, &Solution::path);
    if (found == m_job.solutions.end())
        return;
    const auto row = static_cast<int>(found - m_job.solutions.begin());
    m_reports.remove(row);
    announceRow(row);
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
            announceRow(rows[index]);
            Q_EMIT reportArrived(report, isOnlyOne);
        });
    };
    m_task.start(
        [solutions, take, suite = m_job.suite](const Progress& progress) {
            gradeAll(solutions, suite, take, progress);
            return Status();
        },
        [this](const Status& /*done*/) { cancel(); });
    m_isRunning = true;
    Q_EMIT changed();
}

void Grading::announceRow(int row)
{
    Q_EMIT dataChanged(index(row, 0), index(row, columnCount() - 1));
    Q_EMIT changed();
}

QVariant Grading::data(const QModelIndex& index, int role) const
{
    const auto report = m_reports.find(index.row());
    if (role == Qt::DisplayRole && index.column() == 0)
        return QDir(m_job.folder).relativeFilePath(m_job.solutions[index.row()].path);
    if (role == Qt::DecorationRole && index.column() == 1 && report != m_reports.end())
        return themedIcon(report->verdict == Verdict::Passed ? "passed" : "warning");
    if (role != Qt::DisplayRole || report == m_reports.end())
        return {};
    if (index.column() == 3)
        return reasonOf(*report).section('\n', -1).left(300);
    return index.column() == 1 ? outcomeOf(*report) : tr("%1 of %2").arg(report->passed).arg(report->total);
}

QVariant Grading::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    const QStringList titles{tr("Solution"), tr("Verdict"), tr("Boards passed"), tr("Reason")};
    return role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

} // namespace gridwright
