#pragma once

#include "ui/lessons/playback.h"
#include "ui/paint/robot_view.h"
#include "ui/robot/live_run.h"

namespace gridwright {

/// Plays the trace of a robot's run, also while it is being made, and pauses at its breakpoints.
class RunPlayer : public Playback {
public:
    RunPlayer();

    /// Shows a run at its first step. It must have a trace.
    void load(RobotRun run);
    /// Starts a program from the state that is loaded, and calls `begun` once there is a step to show.
    void follow(LiveRun::Job job, std::function<void()> begun);
    bool isLive() const { return m_live != nullptr; }

    /// Whether the program waits for a line at the step that is shown.
    bool wantsInput() const { return m_wantsInput && step() == lastStep(); }
    void giveInput(const QString& line);
    void pressReset();

    const RobotRun& run() const { return m_run; }
    const RobotView& view() const { return m_view; }
    const std::set<int>& breakpoints() const { return m_breakpoints; }
    void setBreakpoints(std::set<int> lines) { m_breakpoints = std::move(lines); }

protected:
    bool pausesAt(int step) const override;

private:
    void collect();

    RobotRun m_run;
    RobotView m_view;
    std::set<int> m_breakpoints;

    std::unique_ptr<LiveRun> m_live;
    std::shared_ptr<Trace> m_growing;
    std::function<void()> m_begun;
    bool m_wantsInput = false;
    QTimer m_collecting;
};

} // namespace gridwright
