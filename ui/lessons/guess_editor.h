#pragma once

#include "core/exercise/exercise.h"
#include "ui/editor/model/undoable.h"
#include "ui/editor/tools/toolset.h"

namespace gridwright {

/// The edges or cells that a pupil has marked, with the tool that marks them and an undo history.
class GuessEditor : public QObject, public Undoable {
    Q_OBJECT

public:
    const Guess& guess() const { return m_guess; }
    ToolInfo tool(Exercise::Marks marks);

    bool canUndo() const override { return m_step > 0; }
    bool canRedo() const override { return m_step + 1 < m_history.size(); }
    QString undoText() const override { return canUndo() ? tr("Guess") : QString(); }
    QString redoText() const override { return canRedo() ? tr("Guess") : QString(); }
    void undo() override { goTo(m_step - (canUndo() ? 1 : 0)); }
    void redo() override { goTo(m_step + (canRedo() ? 1 : 0)); }

Q_SIGNALS:
    void changed();

private:
    class MarkingTool;

    /// Makes the guess as it is now a step of the history.
    void commit();
    void goTo(std::size_t step);

    Guess m_guess;
    std::vector<Guess> m_history{Guess{}};
    std::size_t m_step = 0;
};

} // namespace gridwright
