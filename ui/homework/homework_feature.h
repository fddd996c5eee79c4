#pragma once

#include "ui/editor/feature.h"
#include "ui/homework/verdict_dock.h"

namespace gridwright {

/// Setting a homework, checking one answer or program, and marking a class.
class HomeworkFeature : public Feature {
public:
    explicit HomeworkFeature(Workspace& workspace);
    ~HomeworkFeature() override;

    void join(const FeaturePlaces& places) override;
    bool hasUnsavedWork() const override { return m_room.grading().hasUnsavedMarks(); }
    bool confirmClosing(TabPage& page) override;

private:
    void addClassCommands(const Menu& menu);
    void showVerdicts(QMainWindow& window);

    Classroom m_room;
    /// It is made when it is first needed.
    QPointer<VerdictDock> m_verdicts;
};

} // namespace gridwright
