#pragma once

#include <cstddef>
#include <functional>

namespace gridwright {

/// Receives the finished fraction of a long task, from 0 to 1, and returns false to cancel the task.
using Progress = std::function<bool(double fraction)>;

/// Splits a task into `parts` equal parts, reports the start of number `part` and returns its `Progress`.
inline Progress partOf(const Progress& whole, std::size_t part, std::size_t parts)
{
    Progress progress = [=](double fraction) {
        return !whole || whole((static_cast<double>(part) + fraction) / static_cast<double>(parts));
    };
    progress(0);
    return progress;
}

/// Counts the steps of a tight loop, and calls a `Progress` only occasionally to keep the loop fast.
class StepCounter {
public:
    StepCounter(const Progress& progress, std::size_t steps) : m_progress(progress), m_steps(steps) {}

    /// Returns false once the task is cancelled. Pass 0 for work that does not bring the end nearer.
    bool advance(std::size_t steps = 1)
    {
        constexpr std::size_t effortBetweenReports = 1 << 16;
        m_done += steps;
        m_stepsSinceReport += steps > 0 ? steps : 1;
        if (m_stepsSinceReport >= effortBetweenReports && m_progress && !m_isStopped) {
            m_stepsSinceReport = 0;
            m_isStopped = !m_progress(static_cast<double>(m_done) / static_cast<double>(m_steps));
        }
        return !m_isStopped;
    }

    bool isStopped() const { return m_isStopped; }

private:
    const Progress& m_progress;
    std::size_t m_steps;
    std::size_t m_done = 0;
    std::size_t m_stepsSinceReport = 0;
    bool m_isStopped = false;
};

} // namespace gridwright
