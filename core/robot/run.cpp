#include "core/robot/run.h"

#include "core/robot/runtime.h"

namespace gridwright {

RobotRun restingRun(const Maze& field, const RunOptions& options, RobotRun::Model model)
{
    return Runtime(field, options, model).log.finish();
}

RobotRun failedRun(const Maze& field, RunOptions options, const Diagnostic& why, RobotRun::Model model)
{
    options.stopsAtGoal = false;
    Runtime runtime(field, options, model);
    runtime.log.setLine(why.place.line);
    runtime.log.stop(RobotRun::End::Error, why.message, RobotRun::Blame::Text);
    return runtime.log.finish();
}

Maze fieldUnder(Maze field, const RobotState& state)
{
    for (const auto& [cell, changed] : state.floors) {
        if (!field.size().contains(cell))
            continue;
        Floor floor = field.marks().floors.at(cell);
        floor.beepers = changed.beepers;
        floor.colour = changed.colour;
        field.marks().floors.set(cell, floor);
    }
    return field;
}

Maze fieldAfter(Maze field, const RobotState& state, RobotRun::Model model)
{
    field = fieldUnder(std::move(field), state);
    Marks& marks = field.marks();
    for (const Cell cell : field.cells()) {
        if (state.painted.test(cell)) {
            Floor floor = marks.floors.at(cell);
            floor.painted = true;
            marks.floors.set(cell, floor);
        }
    }

    marks.start = field.cells().nearestTo(state.pose.cell());
    marks.bag = state.bag;
    if (model != RobotRun::Model::Painter)
        marks.heading = state.pose.heading();
    return field;
}

} // namespace gridwright
