#pragma once

#include "core/grid/timeline.h"
#include "core/robot/state.h"

#include <string>
#include <unordered_map>

namespace gridwright {

/// The record of one run, in whatever language. A step is the moment before a statement or an action.
class Trace {
public:
    /// Past this many events a run is ended, which keeps its trace under 100 MB.
    static constexpr std::size_t mostEvents = 3'500'000;

    explicit Trace(RobotState first = {}) : m_timeline(std::move(first)) {}

    void add(const RobotEvent& event) { m_timeline.add(event); }
    void endStep() { m_timeline.endStep(); }
    bool isFull() const { return m_timeline.changes().size() > mostEvents || m_text.size() > 4 * mostEvents; }
    TextSpan keep(std::string_view text);
    /// Keeps a text that recurs only once.
    TextSpan keepOnce(std::string_view text);

    std::size_t steps() const { return m_timeline.steps(); }
    RobotState stateAt(std::size_t step) const { return m_timeline.stateAt(step); }
    std::string_view textOf(TextSpan span) const
    {
        return std::string_view(m_text).substr(static_cast<std::size_t>(span.offset),
                                               static_cast<std::size_t>(span.length));
    }
    int lineAt(std::size_t step) const;
    /// The robot's last few thousand positions up to a step, in half cells and with the latest first.
    std::vector<Cell> trailAt(std::size_t step) const;
    /// What the robot did, without the lines and variables that depend on the language.
    std::vector<RobotEvent> actions() const;

private:
    Timeline<RobotState, RobotEvent> m_timeline;
    std::string m_text;
    std::unordered_map<std::string, TextSpan> m_keptOnce;
};

} // namespace gridwright
