#pragma once

#include "core/maze/walker.h"
#include "ui/editor/model/activity.h"

namespace gridwright {

/// Leads a token through the maze. The walk starts again when the walls or the start change.
class Walk : public Activity {
    Q_OBJECT

public:
    explicit Walk(TabModel& tab);

    QString id() const override { return "walk"; }
    void adjustScene(Scene& scene) const override { scene.walker = m_walker.at; }
    std::optional<ToolInfo> ownTool() override;
    Remark remark() const override;
    bool followBoard() override;
    bool allowsWallsView() const override { return true; }
    bool endsOnToolChoice() const override { return true; }

    void restart();

private:
    Walker m_walker;
    /// The walls and the start that the walk began with, and the place of that maze in the document.
    std::optional<std::pair<Maze, int>> m_course;
};

} // namespace gridwright
