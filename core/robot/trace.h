#pragma once

#include "core/grid/timeline.h"
#include "core/robot/state.h"

#include <string>

namespace gridwright {

/// Some whole steps of a trace, with the text that they add. Each ends with the event of its line.
struct TracePart {
    std::vector<RobotEvent> events{};
    std::string text{};
};

/// The record of one run, in whatever language. A step is the moment before a statement or an action.
class Trace {
public:
    explicit Trace(RobotState first = {}) : m_timeline(std::move(first)) {}

    void append(const TracePart& part);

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
};

} // namespace gridwright
