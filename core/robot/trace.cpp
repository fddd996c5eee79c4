#include "core/robot/trace.h"

namespace gridwright {

void Trace::append(const TracePart& part)
{
    m_text += part.text;
    for (const RobotEvent& event : part.events) {
        m_timeline.add(event);
        if (event.type == RobotEvent::Type::Line)
            m_timeline.endStep();
    }
}

int Trace::lineAt(std::size_t step) const
{
    return m_timeline.changes()[m_timeline.changesBefore(step) - 1].value;
}

std::vector<Cell> Trace::trailAt(std::size_t step) const
{
    constexpr std::size_t mostLookedAt = 20'000;
    std::vector<Cell> trail;
    const std::size_t end = m_timeline.changesBefore(step);
    for (std::size_t change = end; change > end - std::min(end, mostLookedAt); --change) {
        const RobotEvent& event = m_timeline.changes()[change - 1];
        if (event.type == RobotEvent::Type::Move || event.type == RobotEvent::Type::Place)
            trail.push_back(event.at);
        if (event.type == RobotEvent::Type::Place)
            break;
    }
    return trail;
}

std::vector<RobotEvent> Trace::actions() const
{
    std::vector<RobotEvent> found;
    std::ranges::copy_if(m_timeline.changes(), std::back_inserter(found), &RobotEvent::isAction);
    return found;
}

} // namespace gridwright
