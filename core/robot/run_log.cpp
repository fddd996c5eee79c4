#include "core/robot/run_log.h"

#include <utility>

namespace gridwright {

RunLog::RunLog(RobotState first, RobotRun::Model model, const RunOptions& options)
    : m_options(options), m_run{.model = model, .state = std::move(first)}
{
    if (options.keepsTrace && !options.watch)
        m_trace = std::make_shared<Trace>(m_run.state);
}

void RunLog::apply(const RobotEvent& event)
{
    if (!m_isRunning)
        return;
    event.applyTo(m_run.state);
    if (keepsTrace())
        m_news.trace.events.push_back(event);
}

bool RunLog::isTraceFull() const
{
    constexpr std::size_t mostEvents = 3'500'000;
    return m_events > mostEvents || m_keptBytes > 4 * mostEvents;
}

TextSpan RunLog::keep(std::string_view text)
{
    if (!keepsTrace())
        return {};
    m_news.trace.text += text;
    return {static_cast<int>(std::exchange(m_keptBytes, m_keptBytes + text.size())),
            static_cast<int>(text.size())};
}

void RunLog::noteVariable(std::string_view name, std::string_view value, bool isGlobal)
{
    if (!keepsTrace() || !m_isRunning)
        return;
    const auto [kept, isNew] = m_names.try_emplace(std::string(name));
    if (isNew)
        kept->second = keep(name);
    const TextSpan shown = keep(value);
    m_news.trace.events.push_back({RobotEvent::Type::Variable,
                                   {kept->second.offset, kept->second.length},
                                   shown.offset,
                                   (shown.length + 1) * (isGlobal ? -1 : 1)});
}

void RunLog::noteCall(bool enters)
{
    if (keepsTrace() && m_isRunning)
        m_news.trace.events.push_back({enters ? RobotEvent::Type::Call : RobotEvent::Type::Return});
}

void RunLog::endStep()
{
    if (keepsTrace() && m_isRunning)
        report(state().line);
}

void RunLog::showBeforeWaiting()
{
    if (m_options.watch && !m_news.trace.events.empty())
        endStep();
}

void RunLog::report(int line)
{
    TracePart& part = m_news.trace;
    part.events.push_back({RobotEvent::Type::Line, {}, line});
    m_events += part.events.size();
    if (m_trace) {
        m_trace->append(part);
    } else {
        m_news.output.assign(m_run.output, std::exchange(m_reportedOutput, m_run.output.size()));
        m_news.warnings.assign(m_run.warnings.begin() + static_cast<std::ptrdiff_t>(m_reportedWarnings),
                               m_run.warnings.end());
        m_reportedWarnings = m_run.warnings.size();
        m_news.isKarel = m_run.model == RobotRun::Model::Karel;
        m_options.watch(m_news);
    }
    part.events.clear();
    part.text.clear();
}

void RunLog::stop(RobotRun::End end, Message message, RobotRun::Blame blame)
{
    if (!std::exchange(m_isRunning, false))
        return;
    m_run.end = end;
    m_run.blame = blame;
    m_run.line = m_run.hasSucceeded() ? 0 : state().line;
    m_run.message = std::move(message);
}

RobotRun RunLog::finish()
{
    stop(RobotRun::End::Finished);
    if (keepsTrace())
        report(m_run.line);
    m_run.trace = std::move(m_trace);
    return std::move(m_run);
}

} // namespace gridwright
