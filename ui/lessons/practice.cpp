#include "ui/lessons/practice.h"

#include "core/support/messages.h"
#include "ui/editor/model/tab_model.h"
#include "ui/lessons/guess_editor.h"

namespace gridwright {

struct Practice::Attempt {
    Attempt(TabModel& tab, Task task)
        : index(tab.document().currentIndex()),
          original(tab.document().board()),
          copy({{task == Task::Draw ? Maze(sizeOf(original)) : original}}, {}),
          editor(tab, copy)
    {
    }

    int index;
    Board original;
    Document copy;
    GuessEditor guess;
    BoardEditor editor;
};

Practice::Practice(TabModel& tab, Task task) : Activity(tab), m_task(task)
{
    beginAttempt();
}

Practice::~Practice() = default;

void Practice::beginAttempt()
{
    m_attempt = std::make_unique<Attempt>(tab(), m_task);
    connect(&m_attempt->guess, &GuessEditor::changed, this, &Practice::followAttempt);
    connect(&m_attempt->copy, &Document::boardChanged, this, &Practice::followAttempt);
    connect(&m_attempt->editor, &BoardEditor::changed, this, &Activity::changed);
    followAttempt();
}

void Practice::followAttempt()
{
    m_marking.reset();
    m_notes = annotate(m_attempt->guess.guess());
    Q_EMIT changed();
}

BoardEditor& Practice::editor() const
{
    return m_attempt->editor;
}

std::optional<ToolInfo> Practice::ownTool()
{
    return m_task == Task::Draw ? std::nullopt : std::optional(m_attempt->guess.tool(tab().exercise().marks));
}

Undoable* Practice::history()
{
    return m_task == Task::Draw ? Activity::history() : &m_attempt->guess;
}

bool Practice::followBoard()
{
    const Document& document = tab().document();
    if (m_attempt->index == document.currentIndex() && m_attempt->original == document.board())
        return true;
    m_task = suits(m_task, document.board()) ? m_task : Task::Answer;
    const Status possible = checkPractice(m_task, document.board());
    if (possible)
        beginAttempt();
    else
        Q_EMIT tab().announced(toSentence(possible.error()));
    return possible.has_value();
}

QString Practice::instruction() const
{
    if (m_task == Task::Draw)
        return tr(
            "Draw the maze that the strings describe, with its border. The first string is the bottom row.");
    return toQString(tab().exercise().instructionOnScreen) + ' ' + editor().tool().help;
}

void Practice::mark()
{
    editor().cancelGesture();
    m_marking = m_task == Task::Draw
                    ? markDrawing(std::get<Maze>(m_attempt->original), editor().as<Maze>())
                    : markGuess(tab().exercise().rightGuess(m_attempt->original), m_attempt->guess.guess());
    Q_EMIT changed();
}

} // namespace gridwright
