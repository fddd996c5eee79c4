#include "ui/teach/practice.h"

#include "core/answer.h"
#include "core/grid/limits.h"
#include "ui/teach/guess_toolset.h"

namespace gridwright {

Status Practice::check(const Board& board, Task task)
{
    if (task == Task::Draw && kindOf(board) != Kind::Maze)
        return failure(Message::tr("only a maze can be drawn from its strings"));
    if (sizeOf(board).area() > limits::lessonCells)
        return failure(
            Message::tr("this maze is too large to practise on; the limit is %1 cells, such as 32×32")
                .arg(limits::lessonCells));
    return checkAnswerable(board);
}

Practice::Practice(Board board, Task task, Preferences& preferences, QWidget* window)
    : m_board(std::move(board)),
      m_task(task),
      m_guessToolset(guessToolset(kindOf(m_board))),
      m_attempt({{blankLike(m_board)}}, {}),
      m_editor(m_attempt, preferences, window, task == Task::Predict ? &m_guessToolset : nullptr)
{
    connect(&m_attempt, &Document::boardChanged, this, [this] {
        m_marking.reset();
        showAttempt();
    });
    showAttempt();
}

QString Practice::instruction() const
{
    if (m_task == Task::Draw)
        return tr(
            "Draw the maze that the strings describe, with its border. The first string is the bottom row.");
    const QStringList byKind{tr("Mark every open passage between two cells."),
                             tr("Mark every pawn that the rook attacks; there may be none."),
                             tr("Mark every cell that is in a conflict; there may be none.")};
    return byKind.at(static_cast<int>(kindOf(m_board))) + ' ' + m_editor.tool().help;
}

void Practice::mark()
{
    m_attempt.cancelGesture();
    m_marking = m_task == Task::Draw ? markDrawing(std::get<Maze>(m_board), m_editor.as<Maze>())
                                     : markGuess(defaultExercise(kindOf(m_board)).rightGuess(m_board),
                                                 guessOn(m_attempt.board()));
    showAttempt();
}

void Practice::showAttempt()
{
    Frame frame;
    if (m_task == Task::Predict)
        frame = {annotate(guessOn(m_attempt.board())), m_board};
    if (m_marking)
        frame.notes = m_marking->notes;
    m_editor.showFrame(std::move(frame));
    Q_EMIT changed();
}

} // namespace gridwright
