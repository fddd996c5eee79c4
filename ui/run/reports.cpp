#include "ui/run/reports.h"

#include "core/maze/ends.h"
#include "ui/run/robot_json.h"
#include "ui/run/robot_marking.h"
#include "ui/support/messages.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridwright {
namespace {

struct Reports {
    Q_DECLARE_TR_FUNCTIONS(Reports)
};

constexpr qsizetype mostQuoted = 2000;

Result<Claim> claimOf(const Report& report)
{
    const std::string text =
        answerIn(report.result.text(), *report.exercise, *report.counterexample).toStdString();
    Source source(text);
    return report.exercise->readClaim(source);
}

QJsonValue valueOf(const Claim& claim)
{
    const std::string json = collect([&](Output& out) { writeJson(claim, out); });
    return QJsonDocument::fromJson(QByteArray::fromStdString('[' + json + ']')).array().first();
}

QStringList rowListOf(const Report& report)
{
    QStringList rows;
    for (const std::string& row :
         report.counterexample ? rowTexts(*report.counterexample) : std::vector<std::string>())
        rows << toQString(row);
    return rows;
}

QString fieldOf(QString text)
{
    if (!text.isEmpty() && QString("=+-@\t\r").contains(text.front()))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

QString titleOf(Verdict verdict)
{
    return QStringList{Reports::tr("passed"), Reports::tr("wrong answer"), Reports::tr("error"),
                       Reports::tr("too slow")}
        .at(static_cast<int>(verdict));
}

QString outcomeOf(const Report& report)
{
    return report.robot ? Reports::tr("mark %1, %2").arg(report.robot->mark).arg(titleOf(report.verdict))
                        : titleOf(report.verdict);
}

QString reasonOf(const Report& report)
{
    if (report.robot)
        return report.verdict == Verdict::Passed ? QString() : toSentence({report.robot->result.reason()});
    if (report.verdict != Verdict::Wrong)
        return report.result.text();
    const Result<Claim> claim = claimOf(report);
    if (!claim)
        return Reports::tr("Its result, %1, is no answer: %2.")
            .arg(report.result.text().simplified().left(60), toQString(claim.error().message));
    const Judgement judgement = report.exercise->judge(*report.counterexample, *claim, Repeats::AreWrong);
    QStringList sentences;
    for (const Message& sentence : report.exercise->explain(*report.counterexample, *claim, judgement))
        sentences << toQString(sentence);
    return sentences.join(' ');
}

QByteArray jsonOf(const Report& report)
{
    constexpr std::array verdicts{"passed", "wrong", "error", "timeout"};
    QJsonValue counterexample;
    if (report.counterexample && report.robot) {
        const TestField& failed = *report.robot->field;
        const RobotRun& run = report.robot->result.run;
        counterexample = QJsonObject{
            {"rows", QJsonArray::fromStringList(rowListOf(report))},
            {"start", jsonOf(startOf(failed.field))},
            {"expected", jsonOf(failed.target.painted)},
            {"got", run.hasSucceeded() ? jsonOf(paintedCells(failed.field, run.state)) : QJsonValue()}};
    } else if (report.counterexample) {
        QJsonValue got;
        if (report.verdict == Verdict::Wrong)
            got = claimOf(report) ? valueOf(*claimOf(report)) : report.result.text().left(mostQuoted);
        counterexample = QJsonObject{{"rows", QJsonArray::fromStringList(rowListOf(report))},
                                     {"expected", valueOf(report.exercise->answer(*report.counterexample))},
                                     {"got", got}};
    }
    QJsonObject json{{"solution", report.solution.path},
                     {"verdict", verdicts[static_cast<std::size_t>(report.verdict)]},
                     {"passed", report.passed},
                     {"total", report.total},
                     {"counterexample", counterexample}};
    if (report.robot)
        json.insert(u"mark", report.robot->mark);
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QByteArray csvOf(const QList<Report>& reports, const QString& folder)
{
    const QChar separator = QLatin1Char(listSeparator());
    QStringList lines{QStringList{Reports::tr("Solution"), Reports::tr("Verdict"), Reports::tr("Passed"),
                                  Reports::tr("Total"), Reports::tr("Counterexample"), Reports::tr("Reason")}
                          .join(separator)};
    if (!reports.isEmpty() && reports.front().robot)
        lines.front() += separator + Reports::tr("Mark");
    for (const Report& report : reports) {
        const QString& path = report.solution.path;
        lines << QStringList{fieldOf(folder.isEmpty() ? path : QDir(folder).relativeFilePath(path)),
                             fieldOf(titleOf(report.verdict)),
                             QString::number(report.passed),
                             QString::number(report.total),
                             fieldOf(rowListOf(report).join(" / ")),
                             fieldOf(reasonOf(report).simplified().left(mostQuoted))}
                     .join(separator);
        if (report.robot)
            lines.back() += separator + QString::number(report.robot->mark);
    }
    return "\xEF\xBB\xBF" + (lines.join("\r\n") + "\r\n").toUtf8();
}

} // namespace gridwright
