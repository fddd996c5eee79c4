#pragma once

#include "core/exercise/exercise.h"
#include "ui/editor/board_editor.h"

namespace gridwright {

/// A pupil's attempt at one board. It has a document and a workbench of its own, and leaves the board alone.
class Practice : public QObject {
    Q_OBJECT

public:
    enum class Task { Predict, Draw };

    /// Why a board cannot be practised on, if it cannot.
    static Status check(const Board& board, Task task);

    Practice(Board board, Task task, Preferences& preferences, QWidget* window);

    const Board& board() const { return m_board; }
    Task task() const { return m_task; }
    BoardEditor& editor() { return m_editor; }
    QString instruction() const;

    void mark();
    /// No value before `mark`, and again after the attempt changes.
    const std::optional<Marking>& marking() const { return m_marking; }

Q_SIGNALS:
    void changed();

private:
    void showAttempt();

    Board m_board;
    Task m_task;
    Toolset m_guessToolset;
    Document m_attempt;
    BoardEditor m_editor;
    std::optional<Marking> m_marking;
};

} // namespace gridwright
