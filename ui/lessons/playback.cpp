#include "ui/lessons/playback.h"

#include <algorithm>

namespace gridwright {

namespace {

constexpr int framesPerSecond = 40;

} // namespace

Playback::Playback(int speed) : m_speed(speed)
{
    m_timer.setInterval(1000 / framesPerSecond);
    connect(&m_timer, &QTimer::timeout, this, &Playback::tick);
}

void Playback::restart(int lastStep)
{
    m_lastStep = lastStep;
    m_mayGrow = false;
    goTo(0);
}

void Playback::extend(int lastStep, bool mayGrow)
{
    m_lastStep = lastStep;
    m_mayGrow = mayGrow;
    if (isAtEnd())
        m_timer.stop();
    Q_EMIT changed();
}

void Playback::goTo(int step)
{
    m_timer.stop();
    m_time = std::clamp(step, 0, m_lastStep);
    Q_EMIT changed();
}

void Playback::togglePlaying()
{
    if (isPlaying()) {
        goTo(step());
        return;
    }
    if (isAtEnd())
        m_time = 0;
    m_timer.start();
    Q_EMIT changed();
}

void Playback::setSpeed(int speed)
{
    m_speed = std::clamp(speed, 0, static_cast<int>(stepsPerSecond.size()) - 1);
    Q_EMIT changed();
}

void Playback::tick()
{
    const double time = m_time + 1.0 * stepsPerSecond[static_cast<std::size_t>(m_speed)] / framesPerSecond;
    if (step() == m_lastStep && m_mayGrow)
        return;
    for (int next = step() + 1; next <= std::min<double>(time, m_lastStep); ++next) {
        if ((next == m_lastStep && !m_mayGrow) || pausesAt(next)) {
            goTo(next);
            return;
        }
    }
    m_time = std::min<double>(time, m_lastStep);
    Q_EMIT changed();
}

} // namespace gridwright
