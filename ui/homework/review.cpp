#include "ui/homework/review.h"

#include "core/files/files.h"
#include "core/grid/limits.h"
#include "core/homework/statement.h"
#include "core/support/messages.h"
#include "ui/editor/model/tab_model.h"

namespace gridwright {
namespace {

Status checkReviewable(const Board& board)
{
    if (sizeOf(board).area() > limits::checkedCells)
        return failure(Message::tr("the window checks mazes of up to %1 cells; 'gridwright check' takes any")
                           .arg(limits::checkedCells));
    return checkAnswerable(board);
}

} // namespace

Review::Review(TabModel& tab) : Activity(tab)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &Review::rerun);
    connect(&m_file, &FileWatcher::changed, this, [this] {
        if (stampOf(m_solution->path) != m_stamp)
            rerun();
    });
}

void Review::setAnswer(const QString& text)
{
    m_answer = text;
    m_run.reset();
    m_passedBoards = 0;
    publish();
}

void Review::attach(const Report& report, const RunSettings& settings)
{
    m_solution = report.solution;
    m_way = report.way;
    m_settings = settings;
    m_stamp = stampOf(m_solution->path);
    take(report.verdict == Verdict::Passed ? std::nullopt : std::optional(report.result));
}

QString Review::expected() const
{
    return m_run && m_run->second.hasRun() ? shortTextOf(tab().exercise().answer(m_run->first)) : QString();
}

void Review::showPass(int boards)
{
    m_task.cancel();
    m_passedBoards = boards;
    publish();
}

void Review::setWatching(bool isOn)
{
    m_isWatching = isOn;
    // A file in an archive has no stamp, and cannot change.
    m_file.watch(isOn && !m_stamp.isEmpty() ? m_solution->path : QString());
    isOn ? rerun() : m_pause.stop();
    Q_EMIT changed();
}

bool Review::followBoard()
{
    if (!m_run && !isWatching()) {
        setAnswer(m_answer);
    } else if (!m_run || m_run->first != tab().document().board()) {
        // The program's answer was for another board, so it must not be judged against this one.
        take(std::nullopt);
        if (isWatching())
            m_pause.start();
    }
    return true;
}

void Review::rerun()
{
    if (const QString stamp = stampOf(m_solution->path); std::exchange(m_stamp, stamp) != stamp) {
        reload(*m_solution);
        Q_EMIT solutionSaved(m_solution->path);
    }
    if (!checkReviewable(tab().document().board()))
        return;
    m_task.start(
        [solution = *m_solution, way = m_way, settings = m_settings, &exercise = tab().exercise(),
         board = tab().document().board()](const Progress& progress) {
            Runner runner(solution, exercise, settings, progress);
            // An edit of the file may have changed how it takes its board.
            const std::vector<WayOfInput> ways = runner.ways();
            return runner.run(board, std::ranges::count(ways, way) > 0 ? way : ways.front());
        },
        [this](const RunResult& result) { take(result); });
}

void Review::take(const std::optional<RunResult>& result)
{
    const Board& board = tab().document().board();
    const bool hasAnswered = result && result->end == RunResult::End::Answered;
    m_task.cancel();
    m_run = result ? std::optional(std::pair(board, *result)) : std::nullopt;
    m_answer = hasAnswered ? result->text() : QString();
    m_passedBoards = 0;
    publish();
}

Review::Findings Review::findings() const
{
    const Board& board = tab().document().board();
    if (m_passedBoards > 0)
        return {tr("Passed"), {tr("The program is right on all %n test board(s).", nullptr, m_passedBoards)}};
    if (m_run && m_run->second.end != RunResult::End::Answered)
        return {tr("No answer"),
                {m_run->second.text()},
                true,
                m_run->second.text().contains('\n') && m_run->second.end != RunResult::End::OtherDialect};
    if (const Status possible = checkReviewable(board); !possible)
        return {{}, {toSentence(possible.error())}};
    if (m_answer.trimmed().isEmpty() && !m_run)
        return {{}, {isWatching() ? tr("Running…") : QString()}};

    if (m_run && m_answer.isEmpty())
        return {tr("No answer"), {tr("There is no answer in what it printed.")}, true};

    const Exercise& exercise = tab().exercise();
    const std::string text = m_answer.toStdString();
    Source source(text);
    const Result<Claim> claim = exercise.readClaim(source);
    if (!claim)
        return {tr("Unreadable"), {toSentence(claim.error())}, true};
    const Judgement judgement = exercise.judge(board, *claim, Repeats::AreWrong);
    const QString praise = m_run ? tr("Correct here") : tr("Correct");
    Findings findings{judgement.isCorrect ? praise : tr("Wrong"), {}, !judgement.isCorrect, false, judgement};
    for (const Message& sentence : exercise.explain(board, *claim, judgement))
        findings.sentences << toQString(sentence);
    for (const Diagnostic& warning : source.warnings())
        findings.sentences << toSentence(warning);
    return findings;
}

void Review::publish()
{
    const std::optional<Judgement> judgement = findings().judgement;
    m_notes = judgement ? annotate(*judgement, sizeOf(tab().document().board())) : Annotations{};
    // Judged edges are drawn one by one. A number or a word is proved by the rays or the conflicts instead.
    m_showsProof = judgement && tab().exercise().marks != Exercise::Marks::Edges;
    Q_EMIT changed();
}

} // namespace gridwright
