#include "ui/robot/live_run.h"

#include <utility>

namespace gridwright {

LiveRun::LiveRun(Job job)
{
    m_thread.reset(QThread::create([this, job = std::move(job)] {
        RobotRun result = job({.keepsTrace = true,
                               .readLine = [this] { return readLine(); },
                               .watch = [this](const RunNews& news) { watch(news); },
                               .takeReset = [this] { return takeReset(); },
                               .progress = [this](double /*share*/) { return !m_stop.stop_requested(); }});
        const std::scoped_lock lock(m_mutex);
        m_harvest.result = std::move(result);
    }));
    m_thread->start();
}

LiveRun::~LiveRun()
{
    m_stop.request_stop();
    m_thread->wait();
}

LiveRun::Harvest LiveRun::collect(std::size_t shownSteps)
{
    const std::scoped_lock lock(m_mutex);
    m_shownSteps = shownSteps;
    m_changed.notify_all();
    return std::exchange(m_harvest, {.wantsInput = m_harvest.wantsInput});
}

void LiveRun::giveInput(std::string line)
{
    const std::scoped_lock lock(m_mutex);
    m_input = std::move(line);
    m_harvest.wantsInput = false;
    m_changed.notify_all();
}

void LiveRun::pressReset()
{
    const std::scoped_lock lock(m_mutex);
    m_isResetPressed = true;
}

void LiveRun::watch(const RunNews& news)
{
    // The window takes in this many events without missing a frame.
    constexpr std::size_t mostWaiting = 100'000;
    std::unique_lock lock(m_mutex);
    RunNews& kept = m_harvest.news;
    m_changed.wait(lock, m_stop.get_token(), [&kept] { return kept.trace.events.size() < mostWaiting; });
    kept.trace.events.insert(kept.trace.events.end(), news.trace.events.begin(), news.trace.events.end());
    kept.trace.text += news.trace.text;
    kept.output += news.output;
    kept.warnings.insert(kept.warnings.end(), news.warnings.begin(), news.warnings.end());
    kept.isKarel = news.isKarel;
    ++m_steps;
}

std::optional<std::string> LiveRun::readLine()
{
    std::unique_lock lock(m_mutex);
    m_harvest.wantsInput = true;
    m_changed.wait(lock, m_stop.get_token(), [this] { return m_input.has_value(); });
    return std::exchange(m_input, std::nullopt);
}

bool LiveRun::takeReset()
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, m_stop.get_token(), [this] { return m_steps <= m_shownSteps; });
    return std::exchange(m_isResetPressed, false);
}

} // namespace gridwright
