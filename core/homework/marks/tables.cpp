#include "core/homework/marks/tables.h"

#include "core/homework/marks/moodle_worksheet.h"
#include "core/support/messages.h"

#include <QCoreApplication>
#include <QDir>

namespace gridwright {

namespace {

struct Tables {
    Q_DECLARE_TR_FUNCTIONS(Tables)
};

/// Excel takes a file without the mark for another encoding.
std::string bytesOfNewTable(const CsvTable& table)
{
    return encodeText(table.text().toStdString(), {.hasByteOrderMark = true});
}

/// The table has kept its own line ends.
std::string bytesOfFilledList(const CsvTable& table, const Markbook& book)
{
    return encodeText(table.text().toStdString(),
                      {book.list.style.encoding, book.list.style.hasByteOrderMark});
}

CsvTable newGradebookOfTasks(const ClassWork& work, const Standings& standings)
{
    CsvTable table;
    QStringList titles{Tables::tr("Pupil")};
    for (const SharedAssignment& task : work.tasks())
        titles << task->title();
    table.addRow(titles << Tables::tr("Comment"));
    for (const PupilResult& pupil : standings.pupils) {
        QStringList cells{pupil.name};
        for (const TaskResult& task : pupil.tasks)
            cells << task.mark;
        table.addRow(cells << commentFor(pupil, work));
    }
    return table;
}

CsvTable newGradebook(const ClassWork& work, const Standings& standings)
{
    CsvTable table;
    table.addTitles({Tables::tr("Pupil"), Tables::tr("Mark"), Tables::tr("Percent"), Tables::tr("Reason"),
                     Tables::tr("Comment")});
    for (const PupilResult& pupil : standings.pupils) {
        const auto waiting = std::ranges::find(pupil.rows, Standing::Group::Waiting,
                                               [&standings](int row) { return standings.rows[row].group; });
        const int row = waiting == pupil.rows.end() ? pupil.rows.front() : *waiting;
        const Report report = work.reports.value(row);
        QStringList reasons = standings.rows[row].remarks;
        reasons.prepend(report.verdict == Verdict::NotGraded ? reasonOf(report) : toQString(report.cause));
        reasons.removeAll(QString());
        const bool hasPercent = report.percent && pupil.hasMark();
        table.addRow({pupil.name, pupil.tasks.front().mark,
                      hasPercent ? QString::number(*report.percent) : QString(), reasons.join("; "),
                      commentFor(pupil, work)});
    }
    return table;
}

QString newColumnTitle(const Assignment& task, const ClassWork& work, const CsvTable& table)
{
    const QFileInfo handIn(QDir::cleanPath(QFileInfo(work.book.handIns.front()).absoluteFilePath()));
    const QString plain =
        task.title() + ": " + (handIn.isDir() ? handIn.fileName() : handIn.completeBaseName());
    QString title = plain;
    for (int number = 2; table.columnTitled({title}) >= 0; ++number)
        title = plain + QString(" (%1)").arg(number);
    return title;
}

Gradebook withNewColumns(const ClassWork& work, const Standings& standings)
{
    const ClassList& list = work.list();
    CsvTable table = list.table;
    QStringList titles = work.book.columns;
    titles.resize(work.tasks().size());
    for (qsizetype task = 0; task < titles.size(); ++task) {
        if (titles[task].isEmpty() || table.columnTitled({titles[task]}) < 0) {
            titles[task] = newColumnTitle(*work.tasks()[task], work, table);
            table.set(0, table.columnCount(), titles[task]);
        }
    }

    for (qsizetype index = 0; index < standings.pupils.size(); ++index) {
        const PupilResult& pupil = standings.pupils[index];
        const bool isListed = index < list.pupils.size();
        const qsizetype row = isListed ? list.pupils[index].row : table.rowCount();
        if (!isListed)
            table.set(row, list.nameColumn, pupil.name);
        for (qsizetype task = 0; task < titles.size(); ++task) {
            const qsizetype column = table.columnTitled({titles[task]});
            // The teacher may have filled an empty cell in by hand since.
            if (!pupil.tasks[task].mark.isEmpty() || table.cell(row, column).isEmpty())
                table.set(row, column, pupil.tasks[task].mark);
        }
    }
    return {bytesOfFilledList(table, work.book), titles};
}

} // namespace

std::string verdictTable(const ClassWork& work, const QString& folder)
{
    constexpr qsizetype mostQuoted = 2000;
    const Standings standings = standingsOf(work);
    CsvTable table;
    table.addTitles({Tables::tr("Solution"), Tables::tr("Verdict"), Tables::tr("Passed", "a number of tests"),
                     Tables::tr("Total"), Tables::tr("Counterexample"), Tables::tr("Reason"),
                     Tables::tr("Mark"), Tables::tr("Pupil"), Tables::tr("Comment"), Tables::tr("Remark")});
    for (const auto& [row, report] : work.reports.asKeyValueRange()) {
        const Submission& submission = work.rows()[row];
        if (submission.state == Submission::State::Absent)
            continue;
        const QString& path = submission.program.path;
        table.addRow({folder.isEmpty() ? path : QDir(folder).relativeFilePath(path), titleOf(report.verdict),
                      QString::number(report.passed), QString::number(report.total),
                      rowListOf(report).join(" / "), reasonOf(report).simplified().left(mostQuoted),
                      standings.rows[row].mark, submission.pupil, work.noteOn(row).comment,
                      standings.rows[row].remarks.join(' ')});
    }
    return bytesOfNewTable(table);
}

Gradebook gradebookOf(const ClassWork& work)
{
    const Standings standings = standingsOf(work);
    if (work.list().form == ClassList::Form::Gradebook)
        return withNewColumns(work, standings);
    if (work.list().form == ClassList::Form::Names)
        return {bytesOfNewTable(work.tasks().size() > 1 ? newGradebookOfTasks(work, standings)
                                                        : newGradebook(work, standings))};

    CsvTable table = work.list().table;
    const QStringList leftOut = fillWorksheet(table, work, standings);
    return {bytesOfFilledList(table, work.book), {}, leftOut};
}

QString waitingSentence(const ClassWork& work)
{
    const int waiting = standingsOf(work).waitingPupils();
    return waiting == 0
               ? QString()
               : Tables::tr("Pupils who still wait for you to look at their work, and have no mark: %1.")
                     .arg(waiting);
}

QString commentFor(const PupilResult& pupil, const ClassWork& work)
{
    QStringList comments;
    for (const int row : pupil.rows)
        comments << work.noteOn(row).comment;
    comments.removeAll(QString());
    return comments.join('\n');
}

} // namespace gridwright
