#pragma once

#include <QStringList>

namespace gridwright {

/// A CSV table whose cells are kept as they were written, so that those that nobody sets come back unchanged.
class CsvTable {
public:
    /// The table has the separator that Excel expects in the user's language.
    CsvTable();
    /// The separator is the first one that the first line has.
    explicit CsvTable(const QString& text);

    qsizetype rowCount() const { return m_rows.size(); }
    qsizetype columnCount() const;
    QString cell(qsizetype row, qsizetype column) const;
    /// The column that has one of these titles in the first row, or -1.
    qsizetype columnTitled(const QStringList& titles) const;

    /// The table grows as needed. A spreadsheet reads no text as a formula, and a number stays a number.
    void set(qsizetype row, qsizetype column, const QString& text);
    void addRow(const QStringList& texts);
    /// The titles are ours, and need no quotes.
    void addTitles(const QStringList& titles) { m_rows << titles; }
    QString text() const;

private:
    QList<QStringList> m_rows;
    QChar m_separator;
    QString m_lineEnd = "\r\n";
};

} // namespace gridwright
