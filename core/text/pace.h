#pragma once

#include "core/text/diagnostic.h"

namespace gridwright {

/// Counts the steps of a tight loop, and tells a `Progress` only now and then.
class Pace {
public:
    Pace(const Progress& progress, std::size_t steps) : m_progress(progress), m_steps(steps) {}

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
