#include "core/homework/robot/robot_tally.h"

namespace gridwright {

namespace {

Message causeOf(const FieldResult& result, int passed)
{
    if (result.run.blame == RobotRun::Blame::Text)
        return Message::tr("has a slip in its text");
    if (result.isInDoubt)
        return Message::tr("gives no answer that can be read");
    switch (result.run.end) {
    case RobotRun::End::Crashed: return Message::tr("hits a wall");
    case RobotRun::End::Error: return Message::tr("has an error in the program");
    case RobotRun::End::Limit: return Message::tr("never ends");
    default:
        return passed > 0 ? Message::tr("works only on some fields")
                          : Message::tr("does not reach the target");
    }
}

Verdict verdictOf(const RobotRun& failed)
{
    if (failed.hasSucceeded())
        return Verdict::Wrong;
    return failed.end == RobotRun::End::Limit ? Verdict::Timeout : Verdict::Error;
}

} // namespace

bool RobotTally::add(const TestField& field, const FieldResult& result)
{
    if (result.run.blame == RobotRun::Blame::Computer) {
        m_computersFault = result.run.message;
        return false;
    }
    const bool passes = result.points() == 2;
    m_report.passed += passes ? 1 : 0;
    m_passesDrawn = m_passesDrawn && (passes || !field.isDrawn);
    m_hasCellsToPaint = m_hasCellsToPaint || !result.missed.empty();
    m_paintsOfTarget = m_paintsOfTarget || result.paintsOfTarget;
    if (field.variation) {
        Trials& trials = m_unknowns[field.variation->letter];
        ++(passes ? trials.passed : trials.failed);
        if (!passes && !trials.first)
            trials.first = {field.field, {field.target, result, field.variation}};
    }

    const bool isInDoubt = result.run.blame == RobotRun::Blame::Text || result.isInDoubt;
    if (isInDoubt || result.points() < m_report.points) {
        m_report.points = isInDoubt ? std::nullopt : std::optional(result.points());
        m_report.counterexample = field.field;
        m_report.trial = {field.target, result, field.variation};
    }
    // Each further field could take as long as an endless run has.
    return !isInDoubt && result.run.end != RobotRun::End::Limit;
}

Report RobotTally::report() const
{
    if (m_computersFault)
        return notGraded(*m_computersFault);
    Report report = m_report;
    const auto fitsOnlyThePicture = [this](const Trials& trials) {
        return m_passesDrawn && trials.passed == 0 && trials.failed > 1;
    };
    if (report.points == 1 && m_hasCellsToPaint && !m_paintsOfTarget)
        report.points = 0;
    for (const auto& [letter, trials] : m_unknowns) {
        const bool hasVaguerReason = report.points == 1 || (report.points == 0 && !report.trial->variation);
        if (hasVaguerReason && trials.first && fitsOnlyThePicture(trials)) {
            report.points = 0;
            std::tie(report.counterexample, report.trial) = *trials.first;
        }
    }
    if (report.points)
        report.percent = 50 * *report.points;
    if (!report.trial)
        return report;

    const FieldResult& result = report.trial->result;
    report.verdict = verdictOf(result.run);
    report.reason = result.reason();
    report.cause = causeOf(result, report.passed);
    report.run.result.line = result.run.hasSucceeded() ? 0 : result.run.line;
    if (const std::optional<Variation>& variation = report.trial->variation; variation && report.points) {
        const Message name = nameOfUnknown(variation->kind, variation->letter);
        if (fitsOnlyThePicture(m_unknowns.at(variation->letter))) {
            report.cause = Message::tr("works only while %1 is %2").arg(name).arg(variation->drawn);
            report.reason =
                Message::tr("it %1; at %2, %3").arg(report.cause).arg(variation->value).arg(report.reason);
        } else {
            report.reason =
                Message::tr("it fails when %1 is %2: %3").arg(name).arg(variation->value).arg(report.reason);
        }
    }
    return report;
}

} // namespace gridwright
