#include "app/cli/report_json.h"

#include "app/cli/robot_json.h"
#include "core/exercise/exercise.h"
#include "core/maze/ends.h"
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
    if (const auto& [claim, isSure] = report.run.answer; claim && isSure)
        return valueOf(*claim);
    return report.run.said.trimmed().left(mostQuoted);
}

QJsonValue counterexampleOf(const Report& report)
{
    if (!report.counterexample)
        return {};
    const QJsonArray rows = QJsonArray::fromStringList(rowListOf(report));
    const Board& board = *report.counterexample;
    if (!report.trial)
        return QJsonObject{{"rows", rows},
                           {"expected", valueOf(defaultExercise(kindOf(board)).answer(board))},
                           {"got", givenAnswerOf(report)}};

    const Maze& field = std::get<Maze>(board);
    const RobotRun& run = report.trial->result.run;
    return QJsonObject{{"rows", rows},
                       {"start", jsonOf(startOf(field))},
                       {"expected", jsonOf(report.trial->target.painted)},
                       {"got", run.hasSucceeded() ? jsonOf(paintedCells(field, run.state)) : QJsonValue()}};
}

} // namespace

QJsonObject jsonOf(const Submission& submission, const Report& report, const Standing& standing,
                   bool isForRobot)
{
    constexpr std::array verdicts{"passed", "wrong", "error", "timeout", "not graded"};
    QJsonObject json{{"solution", submission.program.path},
                     {"verdict", verdicts[static_cast<std::size_t>(report.verdict)]},
                     {"passed", report.passed},
                     {"total", report.total},
                     {"counterexample", counterexampleOf(report)},
                     {"pupil", submission.pupil},
                     {"grade", standing.mark},
                     {"reason", reasonOf(report)},
                     {"cause", toQString(report.cause)},
                     {"input", report.way ? toQString(report.way->name) : QJsonValue()},
                     {"remark", standing.remarks.join(' ')}};
    if (isForRobot) {
        json.insert(u"mark", report.points && !standing.mark.isEmpty() ? *report.points : QJsonValue());
        json.insert(u"task", submission.task.value_or(0) + 1);
    }
    return json;
}

} // namespace gridwright
