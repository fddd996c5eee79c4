#include "core/homework/marks/kept_reports.h"

#include "core/answer.h"
#include "core/files/formats.h"
#include "core/support/messages.h"

#include <QJsonArray>

namespace gridwright {

namespace {

QJsonObject keptJsonOf(const Report& report)
{
    const std::vector<InputForm>& forms = allInputForms();
    const auto& [result, said, answer] = report.run;
    QJsonObject json{
        {"verdict", static_cast<int>(report.verdict)},
        {"passed", report.passed},
        {"total", report.total},
        {"percent", report.percent.value_or(-1)},
        {"reason", toQString(report.reason)},
        {"cause", toQString(report.cause)},
        {"way", report.way ? static_cast<int>(std::ranges::find(forms, *report.way) - forms.begin()) : -1},
        {"own words", QJsonArray::fromStringList(report.ownWords)}};
    if (report.counterexample) {
        json.insert(u"run", QJsonObject{{"kind", toQString(kindName(kindOf(*report.counterexample)))},
                                        {"board", toQString(inputText(*report.counterexample, {}))},
                                        {"end", static_cast<int>(result.end)},
                                        {"message", result.text()},
                                        {"line", result.line},
                                        {"printed", result.printed},
                                        {"input", result.input},
                                        {"said", said},
                                        {"claim", answer.claim ? outputOf(*answer.claim) : QJsonValue()},
                                        {"sure", answer.isSure}});
    }
    return json;
}

bool readKeptRun(const QJsonValue& json, Report& report)
{
    const std::optional<Kind> kind = kindNamed(json[u"kind"].toString().toStdString());
    const Result<Reading> read =
        readText(json[u"board"].toString().toStdString(), {.kind = kind, .format = &stringsFormat()});
    if (!kind || !read || !checkAnswerable(read->entries.front().board))
        return false;

    report.counterexample = read->entries.front().board;
    const auto end = static_cast<RunResult::End>(
        std::clamp(json[u"end"].toInt(), 0, static_cast<int>(RunResult::End::OverLimit)));
    report.run = {{end, toMessage(json[u"message"].toString()), report.cause, json[u"line"].toInt(),
                   json[u"printed"].toString(), json[u"input"].toString()},
                  json[u"said"].toString()};
    if (json[u"claim"].isString())
        report.run.answer = {answerIn(json[u"claim"].toString(), *kind).claim, json[u"sure"].toBool()};
    return true;
}

std::optional<Report> keptReportOf(const QJsonValue& json)
{
    Report report{.verdict = static_cast<Verdict>(
                      std::clamp(json[u"verdict"].toInt(), 0, static_cast<int>(Verdict::Error))),
                  .passed = json[u"passed"].toInt(),
                  .total = json[u"total"].toInt(),
                  .reason = toMessage(json[u"reason"].toString()),
                  .cause = toMessage(json[u"cause"].toString()),
                  .ownWords = json[u"own words"].toVariant().toStringList()};
    if (const int percent = json[u"percent"].toInt(-1); percent >= 0)
        report.percent = percent;
    if (const auto way = static_cast<std::size_t>(json[u"way"].toInt(-1)); way < allInputForms().size())
        report.way = allInputForms()[way];
    if (report.total <= 0 || (report.verdict != Verdict::Passed && !readKeptRun(json[u"run"], report)))
        return std::nullopt;
    return report;
}

} // namespace

bool isWorthKeeping(const Report& report)
{
    return report.verdict <= Verdict::Error && report.run.result.hasRun() && !report.trial && !report.points;
}

QJsonObject keptReportsJson(const QHash<QString, Report>& reports)
{
    QJsonObject json;
    for (const auto& [fingerprint, report] : reports.asKeyValueRange()) {
        if (isWorthKeeping(report))
            json.insert(fingerprint, keptJsonOf(report));
    }
    return json;
}

QHash<QString, Report> keptReportsIn(const QJsonObject& json)
{
    QHash<QString, Report> reports;
    for (const QString& fingerprint : json.keys()) {
        if (const std::optional<Report> report = keptReportOf(json[fingerprint]))
            reports.insert(fingerprint, *report);
    }
    return reports;
}

} // namespace gridwright
