#include "core/homework/exercise/tally.h"

#include "core/homework/exercise/wording.h"
#include "core/support/messages.h"

#include <ranges>

namespace gridwright {

Verdict verdictOn(const BoardRun& run, const Exercise& exercise, const Board& board)
{
    if (run.result.end == RunResult::End::TimedOut)
        return Verdict::Timeout;
    if (run.result.end != RunResult::End::Finished)
        return Verdict::Error;
    if (run.answer.claim && exercise.judge(board, *run.answer.claim, Repeats::AreWrong).isCorrect)
        return Verdict::Passed;
    return Verdict::Wrong;
}

Message reasonFor(const BoardRun& run, const Exercise& exercise, const Board& board)
{
    if (run.result.end != RunResult::End::Finished)
        return run.result.message;
    if (!run.answer.claim || !run.answer.isSure)
        return Message::tr("Its answer cannot be read with certainty from “%1”. The exercise says: %2")
            .arg(toMessage(run.said.simplified().right(80)))
            .arg(toMessage(outputSentence(exercise.kind)));

    const Claim& claim = *run.answer.claim;
    Message reason;
    for (const Message& sentence :
         exercise.explain(board, claim, exercise.judge(board, claim, Repeats::AreWrong)))
        reason = reason == Message() ? sentence : Message::tr("%1 %2").arg(reason).arg(sentence);
    return reason;
}

Verdict Tally::add(const Board& board, const BoardRun& run)
{
    ++m_runs;
    if (run.result.end == RunResult::End::Finished)
        m_outputs << printedLines(run.said);
    if (run.answer.claim)
        m_attempts.push_back({board, *run.answer.claim});
    const Verdict verdict = verdictOn(run, m_exercise, board);
    // Where some output has more in it than the answer, a lone number elsewhere may be that other thing.
    m_printsMore = m_printsMore || (run.answer.claim && !run.answer.isSure);
    if (verdict == Verdict::Passed) {
        ++m_report.passed;
        return verdict;
    }

    // The teacher is shown the run that withholds the mark, or else the first that failed.
    const bool isInDoubt = !run.result.hasRun() || (verdict == Verdict::Wrong && !run.answer.isSure);
    if (m_report.verdict == Verdict::Passed || (isInDoubt && !m_hasDoubt)) {
        m_report.verdict = verdict;
        m_report.run = run;
        m_report.reason = reasonFor(run, m_exercise, board);
        m_report.counterexample = run.result.hasRun() ? std::optional(board) : std::nullopt;
    }
    m_hasDoubt = m_hasDoubt || isInDoubt;
    return verdict;
}

/// The two texts that tell the program's outputs apart, if only the teacher can say which is which.
QStringList Tally::ownWords(const Meanings& meanings) const
{
    // "Has conflicts: True" is read without doubt, and is then wrong on most boards.
    if (m_exercise.kind != Kind::Sudoku || (!m_hasDoubt && 2 * m_report.passed >= m_report.total))
        return {};

    QStringList words;
    for (const QStringList& lines : m_outputs) {
        for (const QString& line : std::views::reverse(lines)) {
            if (!std::ranges::all_of(m_outputs,
                                     [&line](const QStringList& other) { return other.contains(line); })) {
                words << line;
                break;
            }
        }
    }
    words.removeDuplicates();
    const auto isKnown = [&meanings](const QString& word) {
        return meanings.contains(word) || QStringList{"true", "false"}.contains(word, Qt::CaseInsensitive);
    };
    return words.size() == 2 && !std::ranges::all_of(words, isKnown) ? words : QStringList();
}

Report Tally::report(const Meanings& meanings) const
{
    Report report = m_report;
    report.ownWords = ownWords(meanings);
    const auto isAsFirst = [this](const Attempt& each) { return each.claim == m_attempts.front().claim; };
    if (!report.ownWords.isEmpty()) {
        report.cause = Message::tr("answers in its own words");
    } else if ((m_hasDoubt || m_printsMore) && report.verdict == Verdict::Wrong) {
        report.cause = Message::tr("gives no answer that can be read");
    } else if (m_hasDoubt || m_attempts.empty() || m_runs < report.total) {
        report.cause = report.run.result.cause;
    } else if (report.way && std::ranges::all_of(m_attempts, isAsFirst)) {
        // It may be right, and want its input in a form that we do not know.
        report.cause = Message::tr("prints the same for every board");
    } else {
        report.percent = 100 * report.passed / report.total;
        report.cause = report.run.result.cause;
        if (report.verdict == Verdict::Wrong)
            report.cause = m_exercise.diagnose(m_attempts).value_or(Message::tr("gives a wrong answer"));
    }
    if (report.verdict == Verdict::Wrong && report.cause == Message())
        report.cause = Message::tr("could not be tested on all boards");
    return report;
}

} // namespace gridwright
