#pragma once

#include "core/analysis.h"
#include "ui/editor/model/activity.h"

namespace gridwright {

/// Sets the maze against another of its size. The maze may be edited meanwhile.
class Comparison : public Activity {
    Q_OBJECT
public:
    struct Other {
        QString name;
        Maze maze;
        std::shared_ptr<const Analysis> analysis;
    };

    /// The other maze must have the size of the tab's.
    Comparison(TabModel& tab, Other other);

    const Other& other() const { return m_other; }
    /// The walls that only the other maze has, and those that only this one has.
    int opened() const { return m_opened; }
    int closed() const { return m_closed; }

    QString id() const override { return "comparing"; }
    QWidget* makePanel(QWidget* parent) override;
    void adjustScene(Scene& scene) const override { scene.comparedWith = &m_other.maze; }
    bool followBoard() override;
    bool allowsWallsView() const override { return true; }

private:
    Other m_other;
    int m_opened = 0;
    int m_closed = 0;
};

} // namespace gridwright
