#include "ui/robot/run_player.h"

#include <algorithm>

namespace gridwright {
namespace {

constexpr int framesPerSecond = 40;

} // namespace

RunPlayer::RunPlayer()
{
    m_timer.setInterval(1000 / framesPerSecond);
    connect(&m_timer, &QTimer::timeout, this, &RunPlayer::tick);
}

void RunPlayer::load(RobotRun run)
{
    m_run = std::move(run);
    goTo(0);
}

void RunPlayer::goTo(int step)
{
    m_timer.stop();
    show(std::clamp(step, 0, lastStep()));
}

void RunPlayer::play()
{
    m_timer.start();
    show(isAtEnd() ? 0 : m_time);
}

void RunPlayer::setSpeed(int speed)
{
    m_speed = std::clamp(speed, 0, static_cast<int>(stepsPerSecond.size()) - 1);
    Q_EMIT changed();
}

void RunPlayer::setBreakpoints(std::set<int> lines)
{
    m_breakpoints = std::move(lines);
    Q_EMIT changed();
}

void RunPlayer::tick()
{
    const double time = m_time + 1.0 * stepsPerSecond[static_cast<std::size_t>(m_speed)] / framesPerSecond;
    for (int next = step() + 1; next <= time; ++next) {
        if (next >= lastStep()
            || m_breakpoints.contains(m_run.trace->lineAt(static_cast<std::size_t>(next)))) {
            goTo(next);
            return;
        }
    }
    show(time);
}

void RunPlayer::show(double time)
{
    m_time = time;
    m_view = viewOfRun(m_run, time);
    Q_EMIT changed();
}

} // namespace gridwright
