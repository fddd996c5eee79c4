#pragma once

#include <cstddef>
#include <functional>

namespace gridwright {

/// Hears how far a long task has come, from 0 to 1, and returns false to stop it.
using Progress = std::function<bool(double fraction)>;

/// Reports that one of so many equal parts begins, and gives the progress of that part.
inline Progress partOf(const Progress& whole, std::size_t part, std::size_t parts)
{
    Progress progress = [=](double fraction) {
        return !whole || whole((static_cast<double>(part) + fraction) / static_cast<double>(parts));
    };
    progress(0);
    return progress;
}

/// Counts the steps of a tight loop, and tells a `Progress` only now and then.
class StepCounter {
public:
    StepCounter(const Progress& progress, std::size_t steps) : m_progress(progress), m_steps(steps) {}

    /// False once the task is to stop. No steps are for work that brings the end no nearer.
    bool advance(std::size_t steps = 1)
    {
        constexpr std::size_t effortBetweenReports = 1 << 16;
        m_done += steps;
        m_effort += steps > 0 ? steps : 1;
        if (m_effort >= effortBetweenReports && m_progress && !m_isStopped) {
            m_effort = 0;
            m_isStopped = !m_progress(static_cast<double>(m_done) / static_cast<double>(m_steps));
        }
        return !m_isStopped;
    }

    bool isStopped() const { return m_isStopped; }

private:
    const Progress& m_progress;
    std::size_t m_steps;
    std::size_t m_done = 0;
    std::size_t m_effort = 0;
    bool m_isStopped = false;
};

} // namespace gridwright
