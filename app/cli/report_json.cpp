#include "app/cli/report_json.h"

#include "app/cli/robot_json.h"
#include "core/homework/reports.h"
#include "core/maze/ends.h"
#include "core/programs/printed_answer.h"
#include "core/programs/robot_marking.h"
#include "core/support/messages.h"

namespace gridwright {

namespace {

QJsonValue valueOf(const Claim& claim)
{
    if (const int* count = std::get_if<int>(&claim))
        return *count;
    if (const bool* truth = std::get_if<bool>(&claim))
        return *truth;
    QJsonArray edges;
    for (const Edge edge : std::get<std::vector<Edge>>(claim))
        edges.append(QJsonArray{jsonOf(edge.from), jsonOf(edge.to)});
    return edges;
}

QJsonValue givenAnswerOf(const Report& report)
{
    constexpr qsizetype mostQuoted = 2000;
    if (report.verdict != Verdict::Wrong)
        return {};
    if (const Result<Claim> claim = claimIn(report.result.text(), *report.exercise))
        return valueOf(*claim);
    return (report.way ? report.result.printed.trimmed() : report.result.text()).left(mostQuoted);
}

QJsonValue counterexampleOf(const Report& report)
{
    if (!report.counterexample)
        return {};
    const QJsonArray rows = QJsonArray::fromStringList(rowListOf(report));
    if (!report.robot)
        return QJsonObject{{"rows", rows},
                           {"expected", valueOf(report.exercise->answer(*report.counterexample))},
                           {"got", givenAnswerOf(report)}};
    const TestField& failed = *report.robot->field;
    const RobotRun& run = report.robot->result.run;
    return QJsonObject{
        {"rows", rows},
        {"start", jsonOf(startOf(failed.field))},
        {"expected", jsonOf(failed.target.painted)},
        {"got", run.hasSucceeded() ? jsonOf(paintedCells(failed.field, run.state)) : QJsonValue()}};
}

} // namespace

QJsonObject jsonOf(const Report& report, const Markbook& book)
{
    constexpr std::array verdicts{"passed", "wrong", "error", "timeout", "not graded"};
    QJsonObject json{{"solution", report.solution.path},
                     {"verdict", verdicts[static_cast<std::size_t>(report.verdict)]},
                     {"passed", report.passed},
                     {"total", report.total},
                     {"counterexample", counterexampleOf(report)},
                     {"pupil", report.solution.pupil},
                     {"grade", book.markOf(report)},
                     {"reason", reasonOf(report)},
                     {"cause", causeOf(report)},
                     {"input", report.way ? toQString(report.way->name) : QJsonValue()}};
    if (report.robot)
        json.insert(u"mark", report.robot->mark);
    return json;
}

} // namespace gridwright
