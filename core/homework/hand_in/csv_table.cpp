#include "core/homework/hand_in/csv_table.h"

#include "core/support/messages.h"

#include <QRegularExpression>

namespace gridwright {

CsvTable::CsvTable() : m_separator(QLatin1Char(listSeparator())) {}

CsvTable::CsvTable(const QString& text) : CsvTable()
{
    static const QRegularExpression firstSeparator(R"(^(?:"[^"]*"|[^,;\t\r\n])*+([,;\t]))");
    if (const QRegularExpressionMatch first = firstSeparator.match(text); first.hasMatch())
        m_separator = first.captured(1).front();

    const QRegularExpression cell(QString(R"(((?:"[^"]*+")*+[^%1\r\n]*+)(%1|\r\n?|\n|$))").arg(m_separator));
    QStringList row;
    for (const QRegularExpressionMatch& match : cell.globalMatch(text)) {
        if (match.capturedLength() == 0 && row.isEmpty())
            break;
        row << match.captured(1);
        if (match.captured(2) == m_separator)
            continue;
        if (m_rows.isEmpty() && match.capturedLength(2) > 0)
            m_lineEnd = match.captured(2);
        m_rows << std::exchange(row, {});
    }
}

qsizetype CsvTable::columnCount() const
{
    return m_rows.isEmpty() ? 0 : std::ranges::max(m_rows, {}, &QStringList::size).size();
}

QString CsvTable::cell(qsizetype row, qsizetype column) const
{
    QString written = m_rows.value(row).value(column).trimmed();
    if (written.size() < 2 || !written.startsWith('"') || !written.endsWith('"'))
        return written;
    return written.sliced(1).chopped(1).replace("\"\"", "\"").trimmed();
}

qsizetype CsvTable::columnTitled(const QStringList& titles) const
{
    for (qsizetype column = 0; column < m_rows.value(0).size(); ++column) {
        if (titles.contains(cell(0, column), Qt::CaseInsensitive))
            return column;
    }
    return -1;
}

void CsvTable::set(qsizetype row, qsizetype column, const QString& text)
{
    m_rows.resize(std::max(m_rows.size(), row + 1));
    m_rows[row].resize(std::max(m_rows[row].size(), column + 1));
    QString& written = m_rows[row][column] = text;
    if (std::ranges::all_of(text, [](QChar c) { return c.isDigit(); }))
        return;
    if (QString("=+-@\t\r").contains(text.front()))
        written.prepend('\'');
    written = '"' + written.replace('"', "\"\"") + '"';
}

void CsvTable::addRow(const QStringList& texts)
{
    const qsizetype row = rowCount();
    for (qsizetype column = 0; column < texts.size(); ++column)
        set(row, column, texts[column]);
}

QString CsvTable::text() const
{
    QString text;
    for (const QStringList& row : m_rows)
        text += row.join(m_separator) + m_lineEnd;
    return text;
}

} // namespace gridwright
