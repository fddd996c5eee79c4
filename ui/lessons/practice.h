#pragma once

#include "core/teach/tasks.h"
#include "ui/editor/model/activity.h"

namespace gridwright {

/// A pupil's attempt at a task. It works on a copy of the board, so it never changes the document.
class Practice : public Activity {
    Q_OBJECT

public:
    /// The tab's board must pass `checkPractice`.
    Practice(TabModel& tab, Task task);
    ~Practice() override;

    QString id() const override { return m_task == Task::Draw ? "drawFromStrings" : "predict"; }
    Permissions permissions() const override { return {false, m_task == Task::Draw, false, true}; }
    QWidget* makePanel(QWidget* parent) override;
    BoardEditor& editor() const override;
    const Annotations* annotations() const override { return m_marking ? &m_marking->notes : &m_notes; }
    std::optional<ToolInfo> ownTool() override;
    Undoable* history() override;
    bool followBoard() override;

    QString instruction() const;
    void mark();
    /// There is none before `mark`, and none again once the attempt changes.
    const std::optional<Marking>& marking() const { return m_marking; }

private:
    struct Attempt;

    void beginAttempt();
    void followAttempt();

    Task m_task;
    std::unique_ptr<Attempt> m_attempt;
    Annotations m_notes;
    std::optional<Marking> m_marking;
};

} // namespace gridwright
