#pragma once

#include "core/robot/run_log.h"

namespace gridwright {

/// Counts a run's statements, and ends a run that takes too many or has been cancelled.
class StepBudget {
public:
    StepBudget(RunLog& log, const RunOptions& options) : m_log(log), m_options(options) {}

    /// Begins a statement. It returns false if the run has ended, by the limit of steps or otherwise.
    bool step(int line)
    {
        m_log.setLine(line);
        return ++m_steps < m_nextCheck ? m_log.isRunning() : check();
    }
    /// Counts work that is as long as this many steps.
    void charge(std::size_t steps) { m_steps += static_cast<std::int64_t>(steps); }
    void exhaust();
    std::int64_t count() const { return m_steps; }

private:
    bool check();

    RunLog& m_log;
    const RunOptions& m_options;
    std::int64_t m_steps = 0;
    /// Most steps need no check, because the limit is far and no trace is kept.
    std::int64_t m_nextCheck = 0;
    std::int64_t m_nextReport = 0;
};

} // namespace gridwright
