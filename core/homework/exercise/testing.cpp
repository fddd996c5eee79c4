#include "core/exercise/shrink.h"
#include "core/homework/exercise/exercise_assignment.h"
#include "core/homework/exercise/runner.h"
#include "core/homework/exercise/tally.h"
#include "core/programs/languages/language.h"

#include <QDeadlineTimer>
#include <QSet>

namespace gridwright {

namespace {

using namespace std::chrono_literals;

// A way of input is tried on a few boards, and gets a penalty for each that fails.
constexpr int probes = 8;
constexpr int ofWrongAnswer = 2;
/// It is given to a way that fails, and yet shows that the program has seen the board.
constexpr int ofOwnWay = 1;
constexpr int ofUnreadAnswer = 4;
constexpr int ofCrash = 5;
constexpr int ofAll = probes * ofCrash;

bool isStopped(const RunResult& result)
{
    return result.end == RunResult::End::TimedOut || result.end == RunResult::End::OverLimit;
}

/// Finds how a program takes its board, runs it on all the tests, and shrinks a board that it fails on.
class ExerciseTesting {
public:
    ExerciseTesting(const ExerciseAssignment& assignment, Runner& runner, const Meanings& meanings,
                    const Progress& progress)
        : m_exercise(assignment.exercise()),
          m_tests(assignment.tests()),
          m_runner(runner),
          m_meanings(meanings),
          m_progress(progress)
    {
    }

    /// One way serves for all the boards, so a wrong program cannot pick a lucky one for each.
    Report test()
    {
        const std::vector<WayOfInput> ways = m_runner.ways();
        if (ways.size() == 1)
            return shrunk(runAll(ways.front()));

        WayOfInput likeliest = ways.front();
        int leastPenalty = std::numeric_limits<int>::max();
        std::optional<Report> best;
        for (const WayOfInput& way : ways) {
            const int penalty = penaltyOf(way, std::max(leastPenalty, 1), best);
            if (m_computersFault)
                return notGraded(*m_computersFault);
            if (penalty < leastPenalty)
                std::tie(likeliest, leastPenalty) = std::pair(way, penalty);
            if (penalty > 0)
                continue;
            if (Report report = runAll(way); !best || report.passed > best->passed)
                best = std::move(report);
            if (best->verdict == Verdict::Passed)
                break;
        }
        if (!best && leastPenalty == ofOwnWay)
            return shrunk(runAll(likeliest));
        const WayOfInput chosen = best ? best->way : likeliest;
        return shrunk(bestAmongRivals(best ? std::move(*best) : runAll(likeliest), chosen));
    }

    /// A function that we have picked is right, and the program around it may still print something else.
    bool answersWronglyAsAWhole()
    {
        bool hasAnswered = false;
        for (const WayOfInput& way : m_runner.ways()) {
            if (!way)
                continue;
            const int penalty = penaltyOf(way, ofAll, {});
            if (penalty == 0)
                return false;
            hasAnswered = hasAnswered || penalty <= probes * ofWrongAnswer;
        }
        return hasAnswered;
    }

private:
    /// A few boards may favour a way that is not the program's own, and its mark would then be too low.
    Report bestAmongRivals(Report best, const WayOfInput& chosen)
    {
        for (const WayOfInput& way : m_halfRightWays) {
            if (best.verdict == Verdict::Passed || !best.percent || way == chosen)
                continue;
            if (Report report = runAll(way); m_computersFault || report.passed > best.passed)
                best = std::move(report);
        }
        return best;
    }

    /// A stall of the computer looks like a slow program, so either counts only when it happens again.
    BoardRun runTwiceIfNeeded(const Board& board, const WayOfInput& way, std::chrono::milliseconds limit)
    {
        BoardRun run = m_runner.run(board, way, limit);
        if (run.result.end == RunResult::End::TimedOut || run.result.end == RunResult::End::NotRun)
            run = m_runner.run(board, way, limit);
        if (run.result.end == RunResult::End::TimedOut)
            m_searchLimit = 300ms;
        if (run.result.end == RunResult::End::NotRun)
            m_computersFault = run.result.message;
        return run;
    }

    static int penaltyOfRun(const BoardRun& run, Verdict verdict)
    {
        if (run.result.end != RunResult::End::Finished)
            return ofCrash;
        if (verdict == Verdict::Passed)
            return 0;
        return run.answer.isSure ? ofWrongAnswer : ofUnreadAnswer;
    }

    /// Tries a few boards from all over the tests, and gives up once the way has done as badly as `bound`.
    int penaltyOf(const WayOfInput& way, int bound, const std::optional<Report>& best)
    {
        int penalty = 0;
        QSet<QString> answers;
        // Only a program that sees the board can give the opposite of the truth every time.
        bool isOpposite = m_exercise.kind == Kind::Sudoku;
        // A way in which it runs well and cannot be read may be its own, and then no other must give it a
        // mark.
        bool isUnclear = false;
        bool hasCrashed = false;
        int failures = 0;
        for (std::size_t probe = 0;
             probe < probes
             && (penalty < bound || 2 * failures <= probes || isOpposite || (isUnclear && !hasCrashed));
             ++probe) {
            const bool retries = probe == 0 && best && best->counterexample;
            const Board& board =
                retries ? *best->counterexample : m_tests[(probes - probe) * (m_tests.size() - 1) / probes];
            const BoardRun run = runTwiceIfNeeded(board, way, m_searchLimit);
            // A program's own error says more than that it has no function.
            if (!run.result.hasRun())
                return ofAll + (way ? 1 : 2);
            if (isStopped(run.result))
                return ofAll;

            answers << (run.answer.claim ? outputOf(*run.answer.claim) : run.said);
            const Verdict verdict = verdictOn(run, m_exercise, board);
            isUnclear = isUnclear || (verdict == Verdict::Wrong && !run.answer.isSure);
            hasCrashed = hasCrashed || verdict == Verdict::Error;
            isOpposite = isOpposite && verdict == Verdict::Wrong && run.answer.isSure;
            penalty += penaltyOfRun(run, verdict);
            failures += int{verdict != Verdict::Passed};
        }
        if (penalty > 0 && 2 * failures <= probes && answers.size() > 1)
            m_halfRightWays.push_back(way);
        // A program that never sees the board is right on some by luck, and that must not make its way the
        // best.
        if (penalty > 0 && answers.size() == 1)
            return std::clamp(penalty + 1, probes * ofWrongAnswer + 1, ofAll);
        return isOpposite || (isUnclear && !hasCrashed) ? ofOwnWay : penalty;
    }

    Report runAll(const WayOfInput& way)
    {
        constexpr int mostStops = 3;
        Tally tally(m_exercise, way, static_cast<int>(m_tests.size()));
        QDeadlineTimer deadline(QDeadlineTimer::Forever);
        for (int stops = 0; const Board& board : m_tests) {
            const BoardRun run = runTwiceIfNeeded(board, way, Runner::usualLimit);
            if (tally.add(board, run) != Verdict::Passed && deadline.isForever())
                deadline.setRemainingTime(60s);
            if (isStopped(run.result))
                ++stops;
            if (!run.result.hasRun() || stops == mostStops || deadline.hasExpired()
                || (m_progress && !m_progress(0)))
                break;
        }
        return m_computersFault ? notGraded(*m_computersFault) : tally.report(m_meanings);
    }

    Report shrunk(Report report)
    {
        if (!report.counterexample)
            return report;
        const auto failsAlike = [&](const BoardRun& run, const Board& board) {
            return verdictOn(run, m_exercise, board) == report.verdict
                   && run.answer.isSure == report.run.answer.isSure;
        };
        const QDeadlineTimer deadline(isStopped(report.run.result) ? 3s : 20s);
        const Board smallest = shrink(*report.counterexample, [&](const Board& board) {
            return !deadline.hasExpired() && (!m_progress || m_progress(0))
                   && failsAlike(m_runner.run(board, report.way, m_searchLimit), board);
        });
        if (smallest == report.counterexample)
            return report;

        // The limit may have been short, so the result is checked with the full one.
        if (BoardRun run = m_runner.run(smallest, report.way); failsAlike(run, smallest)) {
            report.reason = reasonFor(run, m_exercise, smallest);
            report.counterexample = smallest;
            report.run = std::move(run);
        }
        return report;
    }

    const Exercise& m_exercise;
    const std::vector<Board>& m_tests;
    Runner& m_runner;
    const Meanings& m_meanings;
    const Progress& m_progress;
    /// Runs that do not count get less time once one has run out of it, or an endless program would hold up
    /// the class.
    std::chrono::milliseconds m_searchLimit = Runner::usualLimit;
    std::optional<Message> m_computersFault;
    /// The ways that have failed some of their probes, and no more than half.
    std::vector<WayOfInput> m_halfRightWays;
};

} // namespace

Report ExerciseAssignment::test(const Program& program, const RunSettings& settings, Sandbox sandbox,
                                const Progress& progress) const
{
    Runner runner(program, m_exercise.kind, settings, sandbox, progress);
    ExerciseTesting testing(*this, runner, settings.meanings, progress);
    Report report = testing.test();
    const bool isAskedFor =
        program.mainSource().contains(functionNameOf(m_exercise.kind), Qt::CaseInsensitive)
        || program.mainSource().contains("class Solution");
    if (report.verdict == Verdict::Passed && !report.way && !isAskedFor && testing.answersWronglyAsAWhole()) {
        report.percent.reset();
        report.cause = Message::tr("has a right function, but prints a wrong answer when it is run");
        report.reason =
            Message::tr("One of its functions is right, but the program as a whole prints wrong answers.");
    }
    return report;
}

} // namespace gridwright
