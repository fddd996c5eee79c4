#include "ui/editor/model/history.h"

namespace gridwright {

class History::Step : public QUndoCommand {
public:
    Step(History& history, const QString& name, Change change, int mergeId)
        : QUndoCommand(name), m_history(history), m_change(std::move(change)), m_mergeId(mergeId)
    {
    }

    void redo() override
    {
        m_history.m_apply(m_change);
        m_bytes = m_change.bytes();
    }
    void undo() override { redo(); }

    int id() const override { return m_mergeId > 0 ? m_mergeId : -1; }
    bool mergeWith(const QUndoCommand* /*later*/) override
    {
        // This step already holds the entry from before the merged changes, which is all that undo needs.
        setObsolete(m_history.m_isNoOp(m_change));
        return true;
    }

    std::size_t bytes() const { return m_bytes; }
    void forget()
    {
        m_change = {};
        m_bytes = 0;
        setObsolete(true);
    }

private:
    History& m_history;
    Change m_change;
    int m_mergeId;
    std::size_t m_bytes = 0;
};

History::History(Apply apply, IsNoOp isNoOp, std::size_t budget)
    : m_apply(std::move(apply)), m_isNoOp(std::move(isNoOp)), m_budget(budget)
{
    m_stack.setUndoLimit(10'000);
}

void History::push(const QString& name, Change change, int mergeId)
{
    m_stack.push(new Step(*this, name, std::move(change), mergeId));
    keepToBudget();
}

bool History::canUndo() const
{
    return m_stack.canUndo() && !m_stack.command(m_stack.index() - 1)->isObsolete();
}

void History::undo()
{
    if (canUndo())
        m_stack.undo();
}

void History::keepToBudget()
{
    // QUndoStack limits only the number of steps, so steps over the budget are emptied and cannot be undone.
    std::size_t bytes = 0;
    for (int i = m_stack.count() - 1; i >= 0 && !m_stack.command(i)->isObsolete(); --i) {
        auto* step = static_cast<Step*>(const_cast<QUndoCommand*>(m_stack.command(i)));
        bytes += step->bytes();
        if (bytes > m_budget && i + 1 < m_stack.count())
            step->forget();
    }
}

} // namespace gridwright
