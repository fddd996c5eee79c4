#pragma once

#include "core/robot/run.h"

#include <unordered_map>

namespace gridwright {

/// Keeps the state of a run, its trace and how it has ended. Once it has ended, nothing more is recorded.
class RunLog {
public:
    /// The options have to outlive it.
    RunLog(RobotState first, RobotRun::Model model, const RunOptions& options);

    RobotRun& run() { return m_run; }
    const RobotState& state() const { return m_run.state; }
    void setLine(int line) { m_run.state.line = line; }
    void apply(const RobotEvent& event);

    bool keepsTrace() const { return m_options.keepsTrace; }
    /// Past this limit a run is ended, which keeps its trace under 100 MB.
    bool isTraceFull() const;
    /// These tell the trace about the program, and do nothing without one.
    TextSpan keep(std::string_view text);
    void noteVariable(std::string_view name, std::string_view value, bool isGlobal);
    void noteCall(bool enters);
    /// Makes the state as it is now the trace's next step.
    void endStep();
    /// A watcher sees what has happened since the last step before the program waits for them.
    void showBeforeWaiting();

    bool isRunning() const { return m_isRunning; }
    /// Ends the run at the current line, unless it has ended already.
    void stop(RobotRun::End end, Message message = {}, RobotRun::Blame blame = RobotRun::Blame::Conduct);
    void fail(Message why) { stop(RobotRun::End::Error, std::move(why)); }
    RobotRun finish();

private:
    void report(int line);

    const RunOptions& m_options;
    RobotRun m_run;
    bool m_isRunning = true;

    std::shared_ptr<Trace> m_trace;
    RunNews m_news;
    std::unordered_map<std::string, TextSpan> m_names;
    std::size_t m_events = 0;
    std::size_t m_keptBytes = 0;
    std::size_t m_reportedOutput = 0;
    std::size_t m_reportedWarnings = 0;
};

} // namespace gridwright
