#include "ui/homework/review.h"

#include "core/files/files.h"
#include "core/grid/limits.h"
#include "core/homework/exercise/runner.h"
#include "core/homework/exercise/tally.h"
#include "core/homework/exercise/wording.h"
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
        if (stampOf(m_program->path) != m_stamp)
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

void Review::attach(const Program& program, const Report& report, const RunSettings& settings,
                    Sandbox sandbox)
{
    m_program = program;
    m_way = report.way;
    m_settings = settings;
    m_sandbox = sandbox;
    m_stamp = stampOf(m_program->path);
    if (report.verdict == Verdict::NotGraded)
        take(BoardRun{computersFault(toMessage(reasonOf(report)))});
    else
        take(report.verdict == Verdict::Passed ? std::nullopt : std::optional(report.run));
}

QString Review::expected() const
{
    return run() && run()->hasRun() ? shortTextOf(tab().exercise().answer(m_run->first)) : QString();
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
    m_file.watch(isOn && !m_stamp.isEmpty() ? m_program->path : QString());
    if (isOn)
        rerun();
    else
        m_pause.stop();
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
    if (const QString stamp = stampOf(m_program->path); std::exchange(m_stamp, stamp) != stamp) {
        reload(*m_program);
        Q_EMIT solutionSaved(m_program->path);
    }
    if (!checkReviewable(tab().document().board()))
        return;
    m_task.start(
        [solution = *m_program, way = m_way, settings = m_settings, sandbox = m_sandbox,
         board = tab().document().board()](const Progress& progress) {
            Runner runner(solution, kindOf(board), settings, sandbox, progress);
            // An edit of the file may have changed how it takes its board.
            const std::vector<WayOfInput> ways = runner.ways();
            return runner.run(board, std::ranges::count(ways, way) > 0 ? way : ways.front());
        },
        [this](const BoardRun& run) { take(run); });
}

void Review::take(const std::optional<BoardRun>& run)
{
    const Board& board = tab().document().board();
    const bool isRead =
        run && run->answer.claim
        && (run->answer.isSure || verdictOn(*run, tab().exercise(), board) == Verdict::Passed);
    m_task.cancel();
    m_run = run ? std::optional(std::pair(board, *run)) : std::nullopt;
    m_answer = isRead ? pythonTextOf(*run->answer.claim) : QString();
    m_passedBoards = 0;
    publish();
}

Review::Findings Review::findings() const
{
    const Board& board = tab().document().board();
    if (m_passedBoards > 0)
        return {tr("Passed"), {tr("The program is right on all %n test board(s).", nullptr, m_passedBoards)}};
    if (run() && run()->end != RunResult::End::Finished)
        return {tr("No answer"), {run()->text()}, true, run()->text().contains('\n')};
    if (const Status possible = checkReviewable(board); !possible)
        return {{}, {toSentence(possible.error())}};
    if (m_answer.trimmed().isEmpty() && !m_run)
        return {{}, {isWatching() ? tr("Running…") : QString()}};

    if (m_run && m_answer.isEmpty())
        return {tr("Unreadable"), {toQString(reasonFor(m_run->second, tab().exercise(), board))}, true};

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
