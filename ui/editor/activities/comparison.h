#pragma once

#include "core/analysis.h"
#include "core/grid/annotations.h"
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

    static ActivityType type();
    using Activity::Activity;

    void setOther(Other other);
    /// It has no value until `setOther` is called.
    const std::optional<Other>& other() const { return m_other; }
    /// The walls that only the other maze has, and those that only this one has.
    int opened() const { return m_opened; }
    int closed() const { return m_closed; }

    QString id() const override { return "comparing"; }
    const Annotations* annotations() const override { return &m_notes; }
    bool followBoard() override;
    bool allowsDesignView() const override { return true; }

private:
    std::optional<Other> m_other;
    Annotations m_notes;
    int m_opened = 0;
    int m_closed = 0;
};

} // namespace gridwright
