#include "ui/teach/review.h"

#include "core/answer.h"
#include "core/exercise/exercise.h"
#include "core/grid/limits.h"
#include "ui/editor/board_editor.h"
#include "ui/files/files.h"
#include "ui/paint/pictures.h"
#include "ui/run/grader.h"
#include "ui/support/messages.h"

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

Review::Review(BoardEditor& editor) : m_editor(editor)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    // Asked rather than watched, because editors save by replacing the file.
    m_fileCheck.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &Review::rerun);
    connect(&m_fileCheck, &QTimer::timeout, this, [this] {
        if (stampOf(m_solution->path) != m_stamp)
            rerun();
    });
    connect(&editor.document(), &Document::boardChanged, this, &Review::followBoard);
    judgeAnswer();
}

Review::~Review()
{
    m_editor.showFrame(std::nullopt);
}

void Review::setAnswer(const QString& text)
{
    m_answer = text;
    m_runBoard.reset();
    judgeAnswer();
}

void Review::attach(Solution solution, const std::optional<RunResult>& result)
{
    m_worker.stop();
    m_solution = std::move(solution);
    m_stamp = stampOf(m_solution->path);
    take(result);
    setWatching(isWatching());
}

void Review::showPass(int boards)
{
    m_worker.stop();
    publish({tr("Passed"), {tr("The program is right on all %n test board(s).", nullptr, boards)}});
}

void Review::setWatching(bool isOn)
{
    if (isOn && m_solution) {
        m_fileCheck.start();
        rerun();
    } else {
        m_fileCheck.stop();
        m_pause.stop();
    }
    Q_EMIT changed();
}

void Review::followBoard()
{
    if (m_runBoard == m_editor.board())
        return;
    if (!m_runBoard && !isWatching()) {
        judgeAnswer();
        return;
    }
    // What a program said of another board is no answer for this one.
    m_worker.stop();
    take(std::nullopt);
    if (isWatching())
        m_pause.start();
}

void Review::rerun()
{
    if (const QString stamp = stampOf(m_solution->path); std::exchange(m_stamp, stamp) != stamp)
        Q_EMIT solutionSaved(m_solution->path);
    if (!checkReviewable(m_editor.board()))
        return;
    m_worker.start([this, solution = *m_solution, board = m_editor.board()](const Progress& progress) {
        return [this, result = Runner(solution, kindOf(board), progress).run(board)] { take(result); };
    });
}

void Review::take(const std::optional<RunResult>& result)
{
    const bool hasAnswered = result && result->end == RunResult::End::Answered;
    m_runBoard = result ? std::optional(m_editor.board()) : std::nullopt;
    m_answer = hasAnswered
                   ? answerIn(result->text, defaultExercise(kindOf(m_editor.board())), m_editor.board())
                   : QString();
    if (result && !hasAnswered)
        publish({tr("No answer"), {result->text}, true, result->text.contains('\n')});
    else
        judgeAnswer();
}

void Review::judgeAnswer()
{
    const Board& board = m_editor.board();
    if (const Status possible = checkReviewable(board); !possible) {
        publish({{}, {toSentence(possible.error())}});
        return;
    }
    if (m_answer.trimmed().isEmpty() && !m_runBoard) {
        publish({{}, {isWatching() ? tr("Running…") : QString()}});
        return;
    }
    const std::string text = m_answer.toStdString();
    Source source(text);
    const Exercise& exercise = defaultExercise(kindOf(board));
    const Result<Claim> claim = exercise.readClaim(source);
    if (!claim) {
        publish({tr("Unreadable"), {toSentence(claim.error())}, true});
        return;
    }
    const Judgement judgement = exercise.judge(board, *claim, Repeats::AreWrong);
    const QString praise = m_runBoard ? tr("Correct here") : tr("Correct");
    Findings findings{judgement.isCorrect ? praise : tr("Wrong"), {}, !judgement.isCorrect};
    for (const Message& sentence : exercise.explain(board, *claim, judgement))
        findings.sentences << toQString(sentence);
    for (const Diagnostic& warning : source.warnings())
        findings.sentences << toSentence(warning);
    publish(std::move(findings),
            {.notes = annotate(judgement, sizeOf(board)), .showsAnswer = kindOf(board) != Kind::Maze});
}

void Review::publish(Findings findings, Frame frame)
{
    m_findings = std::move(findings);
    m_frame = std::move(frame);
    setAside(m_isAside);
    Q_EMIT changed();
}

void Review::setAside(bool isAside)
{
    m_isAside = isAside;
    if (!isAside)
        m_editor.showFrame(m_frame);
}

Result<QImage> Review::picture() const
{
    const Result<QImage> board =
        renderImage({m_editor.board()}, {.answer = m_frame.showsAnswer, .codes = true}, &m_frame.notes);
    return board ? withWordsBelow(*board, m_findings.headline + '\n' + m_findings.sentences.join('\n'))
                 : board;
}

} // namespace gridwright
