#include "ui/homework/verdict_table.h"

#include "core/support/messages.h"
#include "ui/paint/icons.h"

#include <QApplication>
#include <QDir>
#include <QPalette>

namespace gridwright {

VerdictTable::VerdictTable(const Grading& grading, QObject* parent)
    : QAbstractTableModel(parent), m_grading(grading)
{
    connect(&grading, &Grading::rowsAboutToChange, this, &VerdictTable::beginResetModel);
    connect(&grading, &Grading::rowsChanged, this, &VerdictTable::endResetModel);
}

Standing::Group VerdictTable::groupOf(int row) const
{
    if (isHeading(row))
        return static_cast<Standing::Group>(row - m_grading.work().rowCount());
    return m_grading.standings().rows[row].group;
}

qsizetype VerdictTable::sizeOfGroup(Standing::Group group) const
{
    return std::ranges::count(m_grading.standings().rows, group, &Standing::group);
}

int VerdictTable::rowCount(const QModelIndex& parent) const
{
    constexpr int groups = static_cast<int>(Standing::Group::Other) + 1;
    return parent.isValid() ? 0 : m_grading.work().rowCount() + groups;
}

QString VerdictTable::textOf(int row, int column) const
{
    const ClassWork& work = m_grading.work();
    const Standing& standing = m_grading.standings().rows[row];
    switch (column) {
    case Pupil: return work.rows()[row].pupil;
    case Task: return work.rows()[row].task ? work.assignmentOf(row)->title() : QString();
    case File: return work.rows()[row].program.fileName();
    case Comment: return work.noteOn(row).comment.simplified();
    case Mark: return standing.mark;
    default: break;
    }

    const auto report = work.reports.find(row);
    if (report == work.reports.end() || work.rows()[row].state == Submission::State::Absent)
        return {};
    const bool isGraded = report->verdict != Verdict::NotGraded;
    if (column == Outcome)
        return report->verdict == Verdict::Wrong && !report->percent ? tr("unclear")
                                                                     : titleOf(report->verdict);
    if (column == Passed)
        return report->percent ? tr("%1 of %2").arg(report->passed).arg(report->total) : QString();

    QStringList reasons = standing.remarks;
    if (report->verdict != Verdict::Passed)
        reasons.insert(standing.group == Standing::Group::Waiting ? reasons.size() : 0,
                       isGraded && !report->trial ? toSentence(report->cause)
                                                  : reasonOf(*report).simplified().left(300));
    return reasons.join(' ');
}

QVariant VerdictTable::headingData(const QModelIndex& index, int role) const
{
    if (role == Qt::DisplayRole && index.column() == Pupil) {
        const QStringList titles{tr("For you to look at"), tr("Not tested yet"), tr("Marked"),
                                 tr("Nothing handed in"), tr("Other files")};
        const Standing::Group group = groupOf(index.row());
        return QString("%1 (%2)").arg(titles[static_cast<int>(group)]).arg(sizeOfGroup(group));
    }
    if (role == Qt::FontRole) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role == Qt::ForegroundRole)
        return QApplication::palette().brush(QPalette::Active, QPalette::Text);
    if (role == Qt::BackgroundRole)
        return QApplication::palette().window();
    return {};
}

QVariant VerdictTable::data(const QModelIndex& index, int role) const
{
    const int row = index.row();
    if (isHeading(row))
        return headingData(index, role);
    if (role == Qt::DisplayRole)
        return textOf(row, index.column());

    const ClassWork& work = m_grading.work();
    if (role == Qt::DecorationRole && index.column() == Outcome && !textOf(row, Outcome).isEmpty()) {
        if (work.reports[row].verdict == Verdict::Passed)
            return themedIcon("passed");
        return themedIcon(work.reports[row].percent ? "warning" : "info");
    }
    if (role == Qt::ToolTipRole) {
        const QString text = index.column() == File
                                 ? QDir(m_grading.folder()).relativeFilePath(work.rows()[row].program.path)
                                 : textOf(row, index.column());
        return text.isEmpty() ? QString() : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped();
    }
    if (role == Qt::FontRole && index.column() == Mark && m_grading.standings().rows[row].isOwn) {
        QFont own;
        own.setBold(true);
        own.setUnderline(true);
        return own;
    }
    return {};
}

QVariant VerdictTable::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    const QStringList titles{tr("Pupil"), tr("Task"),   tr("Verdict"), tr("Tests passed"),
                             tr("Mark"),  tr("Reason"), tr("File"),    tr("Comment")};
    return role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

// The arrow keys pass over a heading.
Qt::ItemFlags VerdictTable::flags(const QModelIndex& index) const
{
    return isHeading(index.row()) ? Qt::NoItemFlags : QAbstractTableModel::flags(index);
}

GroupedVerdicts::GroupedVerdicts(const Grading& grading, QObject* parent)
    : QSortFilterProxyModel(parent), m_table(new VerdictTable(grading, this))
{
    setSourceModel(m_table);
    sort(0);
    connect(&grading, &Grading::standingsChanged, this, &GroupedVerdicts::invalidate);
}

int GroupedVerdicts::rowOf(const QModelIndex& index) const
{
    const int row = mapToSource(index).row();
    return m_table->isHeading(row) ? -1 : row;
}

void GroupedVerdicts::showCause(const QString& cause)
{
    m_cause = cause;
    invalidate();
}

bool GroupedVerdicts::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const
{
    const ClassWork& work = m_table->grading().work();
    if (m_table->isHeading(row))
        return m_cause.isEmpty() && work.rowCount() > 1 && m_table->sizeOfGroup(m_table->groupOf(row)) > 0;
    return m_cause.isEmpty() || toQString(work.reports.value(row).cause) == m_cause;
}

bool GroupedVerdicts::lessThan(const QModelIndex& left, const QModelIndex& right) const
{
    const auto placeOf = [this](int row) {
        return std::tuple(m_table->groupOf(row), !m_table->isHeading(row), row);
    };
    return placeOf(left.row()) < placeOf(right.row());
}

} // namespace gridwright
