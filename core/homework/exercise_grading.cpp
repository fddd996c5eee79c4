#include "core/exercise/shrink.h"
#include "core/homework/grader.h"
#include "core/programs/printed_answer.h"

#include <QDeadlineTimer>
#include <QSet>

namespace gridwright {
namespace {

using namespace std::chrono_literals;

/// Once a program has run out of time, its other tries get less, or an endless one would hold up the class.
constexpr std::chrono::milliseconds shortLimit = 300ms;

Verdict verdictOn(const RunResult& result, const Exercise& exercise, const Board& board)
{
    if (result.end == RunResult::End::NotRun)
        return Verdict::NotGraded;
    if (result.end != RunResult::End::Answered)
        return result.end == RunResult::End::TimedOut ? Verdict::Timeout : Verdict::Error;
    const Result<Claim> claim = claimIn(result.text(), exercise);
    return claim && exercise.judge(board, *claim, Repeats::AreWrong).isCorrect ? Verdict::Passed
                                                                               : Verdict::Wrong;
}

bool isStopped(const RunResult& result)
{
    return result.end == RunResult::End::TimedOut || result.end == RunResult::End::OverLimit;
}

class ExerciseGrading {
public:
    ExerciseGrading(const Solution& solution, const TestSuite& suite, const RunSettings& settings,
                    const Progress& progress)
        : m_solution(solution),
          m_suite(suite),
          m_exercise(*suite.exercise),
          m_progress(progress),
          m_runner(solution, m_exercise, settings, progress)
    {
    }

    /// One way serves for all the boards, so a wrong program cannot pick a lucky one for each.
    Report grade()
    {
        const std::vector<WayOfInput> ways = m_runner.ways();
        WayOfInput likeliest = ways.front();
        int leastPenalty = ways.size() > 1 ? std::numeric_limits<int>::max() : 0;
        std::optional<Report> best;
        for (const WayOfInput& way : ways.size() > 1 ? ways : std::vector<WayOfInput>()) {
            const int penalty = penaltyOf(way, std::max(leastPenalty, 1), best);
            if (penalty < leastPenalty)
                std::tie(likeliest, leastPenalty) = std::pair(way, penalty);
            if (penalty > 0)
                continue;
            if (Report report = runSuite(way); !best || report.passed > best->passed)
                best = std::move(report);
            if (best->verdict == Verdict::Passed)
                break;
        }
        Report report = best ? std::move(*best) : runSuite(likeliest);
        if (report.counterexample)
            shrinkCounterexample(report);
        return report;
    }

private:
    RunResult run(const Board& board, const WayOfInput& way)
    {
        RunResult result = m_runner.run(board, way, m_limit);
        if (result.end == RunResult::End::TimedOut)
            m_limit = shortLimit;
        return result;
    }

    /// Tries a few boards from all over the suite, and gives up once the way has done as badly as `bound`.
    int penaltyOf(const WayOfInput& way, int bound, const std::optional<Report>& best)
    {
        constexpr std::size_t probes = 8;
        constexpr int ofWrongAnswer = 2;
        constexpr int ofNoAnswer = 5;
        constexpr int ofAll = static_cast<int>(probes) * ofNoAnswer;
        int penalty = 0;
        QSet<QString> answers;
        for (std::size_t probe = 0; probe < probes && penalty < bound; ++probe) {
            const bool retries = probe == 0 && best && best->counterexample;
            const Board& board =
                retries ? *best->counterexample
                        : m_suite.boards[(probes - probe) * (m_suite.boards.size() - 1) / probes];
            const RunResult result = run(board, way);
            // A program's own error says more than that it has no function.
            if (!result.hasRun())
                return ofAll + (way ? 1 : 2);
            if (isStopped(result))
                return ofAll;
            answers << result.text();
            if (verdictOn(result, m_exercise, board) != Verdict::Passed)
                penalty += result.end == RunResult::End::Answered && claimIn(result.text(), m_exercise)
                               ? ofWrongAnswer
                               : ofNoAnswer;
        }
        // A program that never sees the board is right on some by luck, and that must not make its way the
        // best.
        const int ofBlindness = static_cast<int>(probes) * ofWrongAnswer + 1;
        return penalty > 0 && answers.size() == 1 ? std::max(penalty, ofBlindness) : penalty;
    }

    Report runSuite(const WayOfInput& way)
    {
        constexpr int mostStops = 3;
        Report report{.solution = m_solution,
                      .exercise = &m_exercise,
                      .total = static_cast<int>(m_suite.boards.size()),
                      .way = way};
        std::vector<Attempt> attempts;
        QDeadlineTimer deadline(QDeadlineTimer::Forever);
        m_limit = Runner::usualLimit;
        for (int stops = 0; const Board& board : m_suite.boards) {
            const RunResult result = run(board, way);
            const Verdict verdict = verdictOn(result, m_exercise, board);
            report.passed += verdict == Verdict::Passed ? 1 : 0;
            if (const Result<Claim> claim =
                    result.end == RunResult::End::Answered ? claimIn(result.text(), m_exercise) : cancelled())
                attempts.push_back({board, *claim});
            if (verdict != Verdict::Passed && report.verdict == Verdict::Passed) {
                deadline.setRemainingTime(60s);
                report.verdict = verdict;
                report.result = result;
                report.counterexample = result.hasRun() ? std::optional(board) : std::nullopt;
            }
            stops += isStopped(result) ? 1 : 0;
            if (!result.hasRun() || stops == mostStops || deadline.hasExpired() || !m_progress(0))
                break;
        }
        if (report.verdict == Verdict::Wrong)
            report.result.cause =
                claimIn(report.result.text(), m_exercise)
                    ? m_exercise.diagnose(attempts).value_or(Message::tr("gives a wrong answer"))
                    : Message::tr("gives no answer that can be read");
        return report;
    }

    void shrinkCounterexample(Report& report)
    {
        const bool isSlow = isStopped(report.result);
        const QDeadlineTimer deadline(isSlow ? 3s : 20s);
        const Board smallest = shrink(*report.counterexample, [&](const Board& board) {
            return !deadline.hasExpired() && m_progress(0)
                   && verdictOn(run(board, report.way), m_exercise, board) == report.verdict;
        });
        if (smallest == report.counterexample)
            return;
        // The limit may have been short, so the result is checked with the full one.
        if (RunResult result = m_runner.run(smallest, report.way);
            verdictOn(result, m_exercise, smallest) == report.verdict) {
            if (report.verdict == Verdict::Wrong)
                result.cause = report.result.cause;
            report.counterexample = smallest;
            report.result = std::move(result);
        }
    }

    const Solution& m_solution;
    const TestSuite& m_suite;
    const Exercise& m_exercise;
    const Progress& m_progress;
    Runner m_runner;
    std::chrono::milliseconds m_limit = Runner::usualLimit;
};

} // namespace

Report gradeExercise(const Solution& solution, const TestSuite& suite, const RunSettings& settings,
                     const Progress& progress)
{
    return ExerciseGrading(solution, suite, settings, progress).grade();
}

} // namespace gridwright
