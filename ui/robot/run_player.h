#pragma once

#include "ui/lessons/playback.h"
#include "ui/paint/robot_view.h"

namespace gridwright {

/// Plays the trace of a robot's run, and pauses at its breakpoints.
class RunPlayer : public Playback {
public:
    RunPlayer() : Playback(3)
    {
        connect(this, &Playback::changed, this, [this] { m_view = viewOfRun(m_run, time()); });
    }

    /// Shows a run at its first step. It must have a trace.
    void load(RobotRun run)
    {
        m_run = std::move(run);
        restart(static_cast<int>(m_run.trace->steps()) - 1);
    }
    const RobotRun& run() const { return m_run; }
    const RobotView& view() const { return m_view; }

    const std::set<int>& breakpoints() const { return m_breakpoints; }
    void setBreakpoints(std::set<int> lines) { m_breakpoints = std::move(lines); }

protected:
    bool pausesAt(int step) const override
    {
        return m_breakpoints.contains(m_run.trace->lineAt(static_cast<std::size_t>(step)));
    }

private:
    RobotRun m_run;
    RobotView m_view;
    std::set<int> m_breakpoints;
};

} // namespace gridwright
