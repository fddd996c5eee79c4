#pragma once

#include "ui/editor/model/change.h"

#include <QUndoStack>

namespace gridwright {

/// An undo stack of changes, bounded in bytes: past the budget the oldest steps are forgotten.
class History {
public:
    /// Applies a change to the document.
    using Apply = std::function<void(Change&)>;
    /// Whether applying a change would leave the document as it is.
    using IsNoOp = std::function<bool(const Change&)>;

    static constexpr std::size_t defaultBudget = std::size_t{96} << 20;

    History(Apply apply, IsNoOp isNoOp, std::size_t budget = defaultBudget);

    /// Applies and records a change. Consecutive changes with the same `mergeId` above 0 become one undo
    /// step; each of them must replace the same whole entry.
    void push(const QString& name, Change change, int mergeId = 0);
    void undo();
    bool canUndo() const;

    QUndoStack& stack() { return m_stack; }
    const QUndoStack& stack() const { return m_stack; }

private:
    class Step;

    void keepToBudget();

    Apply m_apply;
    IsNoOp m_isNoOp;
    std::size_t m_budget;
    QUndoStack m_stack;
};

} // namespace gridwright
