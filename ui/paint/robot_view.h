#pragma once

#include "core/robot/exam/unknown.h"
#include "core/robot/run.h"
#include "ui/paint/viewport.h"

#include <QPointF>

namespace gridwright {

class Canvas;

/// One moment of a run, as it is drawn.
struct RobotView {
    RobotState state{};
    RobotRun::Model model = RobotRun::Model::Painter;
    /// These two may lie between the steps. The place is in cells, and the heading in degrees from north.
    QPointF place{};
    double heading = 0;
    std::vector<Cell> trail{};
    std::shared_ptr<const Trace> trace{};
    std::optional<Direction> crashSide{};
    std::vector<Cell> missed{};
    std::vector<Cell> extra{};
    std::vector<Dimension> dimensions{};
};

/// Shows a run that has a trace. A fraction of a step has the robot on its way to the next.
RobotView viewOfRun(const RobotRun& run, double step);

/// The box of a dimension's label, in view coordinates.
QRectF labelBoxOf(const Dimension& dimension, const Viewport& view, const QRectF& area);
void paintDimension(Canvas& canvas, const Dimension& dimension, bool isLit = false);
void paintRobot(Canvas& canvas, const RobotView& view, Size field);

} // namespace gridwright
