#include "core/robot/step_budget.h"

namespace gridwright {

void StepBudget::exhaust()
{
    m_log.stop(RobotRun::End::Limit,
               Message::tr("the program has not ended after %1 steps; look for a loop that never ends")
                   .arg(m_options.mostSteps));
}

bool StepBudget::check()
{
    constexpr std::int64_t stepsBetweenReports = 4096;
    if (m_steps > m_options.mostSteps)
        exhaust();
    else if (m_log.isTraceFull())
        m_log.stop(RobotRun::End::Limit,
                   Message::tr("the run is too long to be shown; look for a loop that never ends"));
    if (m_steps >= m_nextReport) {
        m_nextReport = m_steps + stepsBetweenReports;
        if (m_options.progress && !m_options.progress(0))
            m_log.stop(RobotRun::End::Limit, Message::tr("the run was stopped"));
    }
    m_nextCheck = m_log.keepsTrace() ? 0 : std::min(m_nextReport, m_options.mostSteps + 1);
    m_log.endStep();
    return m_log.isRunning();
}

} // namespace gridwright
