#include "ui/robot/run_player.h"

#include <utility>

namespace gridwright {

RunPlayer::RunPlayer() : Playback(3)
{
    m_collecting.setInterval(20);
    connect(&m_collecting, &QTimer::timeout, this, &RunPlayer::collect);
    connect(this, &Playback::changed, this, [this] { m_view = viewOfRun(m_run, time()); });
}

void RunPlayer::load(RobotRun run)
{
    m_collecting.stop();
    m_live.reset();
    m_wantsInput = false;
    m_run = std::move(run);
    restart(static_cast<int>(m_run.trace->steps()) - 1);
}

void RunPlayer::follow(LiveRun::Job job, std::function<void()> begun)
{
    m_growing = std::make_shared<Trace>(m_run.state);
    m_begun = std::move(begun);
    m_live = std::make_unique<LiveRun>(std::move(job));
    m_collecting.start();
}

void RunPlayer::giveInput(const QString& line)
{
    if (!wantsInput())
        return;
    m_wantsInput = false;
    m_live->giveInput(line.toStdString());
    Q_EMIT changed();
}

void RunPlayer::pressReset()
{
    if (m_live)
        m_live->pressReset();
}

bool RunPlayer::pausesAt(int step) const
{
    return m_breakpoints.contains(m_run.trace->lineAt(static_cast<std::size_t>(step)));
}

void RunPlayer::collect()
{
    const int ahead = 2 + stepsPerSecond[static_cast<std::size_t>(speed())] / 10;
    LiveRun::Harvest harvest =
        m_live->collect(static_cast<std::size_t>(step()) + static_cast<std::size_t>(ahead));
    const bool startsWaiting = !std::exchange(m_wantsInput, harvest.wantsInput) && harvest.wantsInput;
    const RunNews& news = harvest.news;
    if (news.trace.events.empty() && !harvest.result && !startsWaiting)
        return;

    m_growing->append(news.trace);
    m_run.output += news.output;
    m_run.warnings.insert(m_run.warnings.end(), news.warnings.begin(), news.warnings.end());
    if (news.isKarel)
        m_run.model = RobotRun::Model::Karel;
    if (harvest.result) {
        m_run = std::move(*harvest.result);
        m_collecting.stop();
        m_live.reset();
    }
    m_run.trace = m_growing;
    extend(static_cast<int>(m_growing->steps()) - 1, isLive());
    if (m_begun)
        std::exchange(m_begun, {})();
}

} // namespace gridwright
