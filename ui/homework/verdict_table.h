#pragma once

#include "ui/homework/grading.h"

#include <QAbstractTableModel>
#include <QSortFilterProxyModel>

namespace gridwright {

/// The rows of a grading, followed by a heading for each group.
class VerdictTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Pupil, Task, Outcome, Passed, Mark, Reason, File, Comment, ColumnCount };

    VerdictTable(const Grading& grading, QObject* parent);

    const Grading& grading() const { return m_grading; }
    bool isHeading(int row) const { return row >= m_grading.work().rowCount(); }
    Standing::Group groupOf(int row) const;
    qsizetype sizeOfGroup(Standing::Group group) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    QString textOf(int row, int column) const;
    QVariant headingData(const QModelIndex& index, int role) const;

    const Grading& m_grading;
};

/// Puts each row under its heading, and may show only the pupils with one fault.
class GroupedVerdicts : public QSortFilterProxyModel {
    Q_OBJECT

public:
    GroupedVerdicts(const Grading& grading, QObject* parent);

    /// The grading's row for one of ours, or -1 for a heading.
    int rowOf(const QModelIndex& index) const;
    /// An empty cause shows everybody.
    void showCause(const QString& cause);

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    VerdictTable* m_table;
    QString m_cause;
};

} // namespace gridwright
