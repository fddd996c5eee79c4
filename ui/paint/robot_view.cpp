#include "ui/paint/robot_view.h"

#include <cmath>

namespace gridwright {

RobotView viewOfRun(const RobotRun& run, double step)
{
    const std::size_t last = run.trace->steps() - 1;
    const std::size_t whole = std::min(static_cast<std::size_t>(step), last);
    RobotView view{.state = run.trace->stateAt(whole),
                   .model = run.model,
                   .trail = run.trace->trailAt(whole),
                   .trace = run.trace,
                   .crashSide = whole == last ? run.crashSide : std::nullopt};
    const double share = whole == last ? 0 : step - std::floor(step);
    const Pose from = view.state.pose;
    const Pose to = share > 0 ? run.trace->stateAt(whole + 1).pose : from;
    view.place =
        QPointF(std::lerp(from.halves.x, to.halves.x, share), std::lerp(from.halves.y, to.halves.y, share))
        / 2;
    view.heading = 45 * (from.eighths + share * std::remainder(to.eighths - from.eighths, 8));
    return view;
}

} // namespace gridwright
