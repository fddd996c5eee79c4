#include "core/robot/trace.h"

namespace gridwright {

TextSpan Trace::keep(std::string_view text)
{
    const TextSpan span{static_cast<int>(m_text.size()), static_cast<int>(text.size())};
    m_text += text;
    return span;
}

TextSpan Trace::keepOnce(std::string_view text)
{
    const auto [kept, isNew] = m_keptOnce.try_emplace(std::string(text));
    return isNew ? kept->second = keep(text) : kept->second;
}

int Trace::lineAt(std::size_t step) const
{
    for (std::size_t change = m_timeline.changesBefore(step);
         change > (step > 0 ? m_timeline.changesBefore(step - 1) : 0); --change) {
        if (const RobotEvent& event = m_timeline.changes()[change - 1]; event.type == RobotEvent::Type::Line)
            return event.value;
    }
    return 0;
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
