#pragma once

#include "ui/paint/robot_view.h"

#include <QObject>
#include <QTimer>

#include <set>

namespace gridwright {

/// Plays the trace of a robot's run, forward and back.
class RunPlayer : public QObject {
    Q_OBJECT
public:
    static constexpr std::array stepsPerSecond{2, 4, 8, 16, 40, 150, 1000, 50'000};

    RunPlayer();

    /// Shows a run at its first step. It must have a trace.
    void load(RobotRun run);
    const RobotRun& run() const { return m_run; }
    const RobotView& view() const { return m_view; }

    int step() const { return static_cast<int>(m_time); }
    int lastStep() const { return static_cast<int>(m_run.trace->steps()) - 1; }
    bool isAtEnd() const { return step() == lastStep(); }
    /// This also pauses.
    void goTo(int step);

    bool isPlaying() const { return m_timer.isActive(); }
    void play();
    /// The speed is an index into `stepsPerSecond`.
    int speed() const { return m_speed; }
    void setSpeed(int speed);

    const std::set<int>& breakpoints() const { return m_breakpoints; }
    void setBreakpoints(std::set<int> lines);

Q_SIGNALS:
    void changed();

private:
    void tick();
    void show(double time);

    RobotRun m_run;
    RobotView m_view;
    double m_time = 0;
    int m_speed = 2;
    std::set<int> m_breakpoints;
    QTimer m_timer;
};

} // namespace gridwright
