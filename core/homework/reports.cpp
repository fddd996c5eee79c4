#include "core/homework/reports.h"

#include "core/homework/statement.h"
#include "core/programs/printed_answer.h"
#include "core/programs/robot_marking.h"
#include "core/support/messages.h"
#include "core/text/characters.h"

#include <QCoreApplication>
#include <QDir>

namespace gridwright {
namespace {

struct Reports {
    Q_DECLARE_TR_FUNCTIONS(Reports)
};

constexpr qsizetype mostQuoted = 2000;

QString fieldOf(QString text)
{
    if (!text.isEmpty() && QString("=+-@\t\r").contains(text.front()))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

QByteArray tableOf(const QList<QStringList>& rows)
{
    QString text;
    for (const QStringList& row : rows)
        text += row.join(QLatin1Char(listSeparator())) + "\r\n";
    return "\xEF\xBB\xBF" + text.toUtf8();
}

/// A mark that is a number stays one for the spreadsheet.
QString markField(const QString& mark)
{
    return std::ranges::all_of(mark, [](QChar c) { return c.isDigit(); }) ? mark : fieldOf(mark);
}

} // namespace

QString titleOf(Verdict verdict)
{
    return QStringList{Reports::tr("passed"), Reports::tr("wrong answer"), Reports::tr("error"),
                       Reports::tr("too slow"), Reports::tr("not graded")}
        .at(static_cast<int>(verdict));
}

QString reasonOf(const Report& report)
{
    if (report.robot)
        return report.verdict == Verdict::Passed ? QString() : toSentence({report.robot->result.reason()});
    if (report.verdict == Verdict::NotGraded)
        return toSentence(report.result.message);
    if (report.verdict != Verdict::Wrong)
        return report.result.text();
    if (report.way && report.result.text().isEmpty())
        return Reports::tr("There is no answer in what it printed. The exercise says: %1")
            .arg(outputSentence(report.exercise->kind));
    const Result<Claim> claim = claimIn(report.result.text(), *report.exercise);
    if (!claim)
        return Reports::tr("Its result, %1, is no answer: %2.")
            .arg(report.result.text().simplified().left(60), toQString(claim.error().message));
    const Judgement judgement = report.exercise->judge(*report.counterexample, *claim, Repeats::AreWrong);
    QStringList sentences;
    for (const Message& sentence : report.exercise->explain(*report.counterexample, *claim, judgement))
        sentences << toQString(sentence);
    return sentences.join(' ');
}

QString causeOf(const Report& report)
{
    return toQString(report.result.cause);
}

QStringList rowListOf(const Report& report)
{
    QStringList rows;
    if (report.counterexample)
        std::ranges::transform(rowTexts(*report.counterexample), std::back_inserter(rows),
                               QString::fromStdString);
    return rows;
}

QList<std::pair<QString, int>> causesIn(const QList<Report>& reports)
{
    QMap<QString, QSet<QString>> pupils;
    for (const Report& report : reports) {
        if (const QString cause = causeOf(report); !cause.isEmpty())
            pupils[cause] << report.solution.pupil;
    }
    QList<std::pair<QString, int>> causes;
    for (const auto& [cause, names] : pupils.asKeyValueRange())
        causes.emplaceBack(cause, names.size());
    std::ranges::stable_sort(causes, std::greater(), &std::pair<QString, int>::second);
    return causes;
}

QByteArray csvOf(const QList<Report>& reports, const Markbook& book, const QString& folder)
{
    QList<QStringList> rows{{Reports::tr("Solution"), Reports::tr("Verdict"),
                             Reports::tr("Passed", "a number of tests"), Reports::tr("Total"),
                             Reports::tr("Counterexample"), Reports::tr("Reason"), Reports::tr("Mark"),
                             Reports::tr("Pupil"), Reports::tr("Comment")}};
    for (const Report& report : reports) {
        const Solution& solution = report.solution;
        rows << QStringList{
            fieldOf(folder.isEmpty() ? solution.path : QDir(folder).relativeFilePath(solution.path)),
            fieldOf(titleOf(report.verdict)),
            QString::number(report.passed),
            QString::number(report.total),
            fieldOf(rowListOf(report).join(" / ")),
            fieldOf(reasonOf(report).simplified().left(mostQuoted)),
            markField(book.markOf(report)),
            fieldOf(solution.pupil),
            fieldOf(book.noteOn(solution).comment)};
    }
    return tableOf(rows);
}

QByteArray gradebookOf(const QList<Report>& reports, const Markbook& book)
{
    QList<QStringList> rows{{Reports::tr("Pupil"), Reports::tr("Mark"), Reports::tr("Percent"),
                             Reports::tr("Reason"), Reports::tr("Comment")}};
    for (const QList<Report>& own : byPupil(reports, book)) {
        const Report& best = own.front();
        QStringList comments;
        for (const Report& report : own)
            comments << book.noteOn(report.solution).comment;
        rows << QStringList{fieldOf(best.solution.pupil), markField(book.markOf(best)),
                            book.markOfTests(best).isEmpty()
                                ? QString()
                                : QString::number(100 * best.passed / std::max(best.total, 1)),
                            fieldOf(best.verdict == Verdict::NotGraded ? reasonOf(best) : causeOf(best)),
                            fieldOf(comments.join(' ').trimmed())};
    }
    return tableOf(rows);
}

} // namespace gridwright
