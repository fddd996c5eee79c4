#pragma once

#include "core/board.h"
#include "ui/editor/model/preferences.h"

#include <QPointer>

namespace gridwright {

class TabModel;

/// The overlays, the hidden answer and the step that a tab shows now. Its view knows the zoom.
Slide slideOf(const TabModel& tab);

/// Shows each board that has a slide as that says, and then gives the user's own switches back.
class SlideFollower {
public:
    void follow(TabModel& current);

private:
    QPointer<TabModel> m_tab;
    int m_index = 0;
    /// What the switches were before the first slide of a run of them.
    std::optional<Preferences::Values> m_own;
    bool m_hasStartedSteps = false;
};

} // namespace gridwright
