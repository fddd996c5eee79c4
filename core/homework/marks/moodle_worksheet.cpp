#include "core/homework/marks/moodle_worksheet.h"

#include "core/homework/marks/tables.h"
#include "core/support/messages.h"

#include <QCoreApplication>

namespace gridwright {

namespace {

struct MoodleWorksheet {
    Q_DECLARE_TR_FUNCTIONS(MoodleWorksheet)
};

std::optional<double> numberOf(QString text)
{
    bool isNumber = false;
    const double number = text.replace(',', '.').toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

/// It is empty if the mark cannot be put as a part of the maximum.
QString gradeOutOf(const QString& maximum, const Standing& standing, const Scale& scale)
{
    const std::optional<double> most = numberOf(maximum);
    if (!most)
        return {};
    std::optional<double> grade = numberOf(standing.mark);
    // A 4 stays a 4 where Moodle counts up to 5 as the scale does.
    const bool isSameScale = numberOf(scale.steps.front().mark) == most;
    if (standing.percent && !(isSameScale && grade))
        grade = *most * *standing.percent / 100;
    else if (!isSameScale && grade <= numberOf(scale.steps.front().mark))
        return {};
    if (!grade || *grade < 0 || *grade > *most)
        return {};
    return QString::number(*grade, 'f', 2).replace('.', maximum.contains(',') ? ',' : '.');
}

/// Moodle has one grade for a homework, so its tasks count alike, and one that was not tried counts as
/// nothing.
Standing standingOnWhole(const PupilResult& pupil, const Standings& standings)
{
    if (pupil.tasks.size() == 1)
        return standings.rows[pupil.rows.front()];
    int sum = 0;
    for (const TaskResult& task : pupil.tasks) {
        if (task.mark.isEmpty())
            continue;
        const std::optional<int> percent = standings.rows[task.rows.front()].percent;
        if (!percent)
            return {};
        sum += *percent;
    }
    return {.percent = sum / static_cast<int>(pupil.tasks.size())};
}

QString feedbackFor(const PupilResult& pupil, const ClassWork& work)
{
    QStringList lines{commentFor(pupil, work)};
    for (qsizetype index = 0; index < pupil.tasks.size(); ++index) {
        const TaskResult& task = pupil.tasks[index];
        if (pupil.tasks.size() > 1)
            lines << work.tasks()[index]->title() + ": " + (task.mark.isEmpty() ? "—" : task.mark);
        const Report report = work.reports.value(task.rows.value(0, -1));
        if (report.percent && !report.points)
            lines << MoodleWorksheet::tr("Tests passed: %1 of %2.").arg(report.passed).arg(report.total);
        if (report.percent && report.verdict != Verdict::Passed)
            lines << MoodleWorksheet::tr("Likely cause: %1.").arg(toQString(report.cause));
    }
    // Moodle reads the cell as HTML, where a first sign needs no guard against formulas.
    QString html = lines.join('\n').trimmed().toHtmlEscaped().replace('\n', "<br>");
    if (!html.isEmpty() && QString("=+-@").contains(html.front()))
        html.replace(0, 1, QString("&#%1;").arg(int{html.front().unicode()}));
    return html;
}

} // namespace

QStringList fillWorksheet(CsvTable& table, const ClassWork& work, const Standings& standings)
{
    const qsizetype gradeColumn = table.columnTitled({"Grade", "Оценка"});
    const qsizetype maximumColumn = table.columnTitled({"Maximum Grade", "Максимальная оценка"});
    const qsizetype scaleColumn = table.columnTitled({"Scale", "Шкала"});
    const qsizetype openColumn = table.columnTitled({"Grade can be changed", "Оценка может быть изменена"});
    const qsizetype feedbackColumn = table.columnTitled({"Feedback comments", "Отзыв в виде комментария"});

    QStringList leftOut;
    for (qsizetype index = 0; index < standings.pupils.size(); ++index) {
        const PupilResult& pupil = standings.pupils[index];
        if (!pupil.hasMark())
            continue;
        if (index >= work.list().pupils.size()) {
            leftOut << MoodleWorksheet::tr("%1 is not on the worksheet.").arg(pupil.name);
            continue;
        }
        const qsizetype row = work.list().pupils[index].row;
        if (QStringList{"No", "Нет"}.contains(table.cell(row, openColumn))) {
            leftOut << MoodleWorksheet::tr("Moodle has locked the grade of %1.").arg(pupil.name);
            continue;
        }

        const Standing whole = standingOnWhole(pupil, standings);
        QString grade = gradeOutOf(table.cell(row, maximumColumn), whole, work.book.scale());
        if (table.cell(row, scaleColumn).remove('\r').split('\n').contains(whole.mark)
            && !whole.mark.isEmpty())
            grade = whole.mark;
        if (const QString earlier = table.cell(row, gradeColumn);
            !earlier.isEmpty() && !grade.isEmpty() && earlier != grade)
            leftOut << MoodleWorksheet::tr("The grade of %1 was %2, and is now %3.")
                           .arg(pupil.name, earlier, grade);
        if (grade.isEmpty() || gradeColumn < 0)
            leftOut << MoodleWorksheet::tr("The mark %1 of %2 is not on the scale, so Moodle gets no grade.")
                           .arg(pupil.tasks.front().mark, pupil.name);
        else
            table.set(row, gradeColumn, grade);
        if (const QString feedback = feedbackFor(pupil, work); feedbackColumn >= 0 && !feedback.isEmpty())
            table.set(row, feedbackColumn, feedback);
    }
    return leftOut;
}

} // namespace gridwright
