#include "core/robot/marking.h"

#include "core/text/characters.h"

#include <algorithm>
#include <bit>

namespace gridwright {
namespace {

constexpr std::size_t mostWrongCellsForOne = 10;
constexpr int leastPassingTestMark = 8;

/// The beepers and colours of a field after a run.
std::map<Cell, Floor> floorsAfter(const Maze& field, const RobotState& state)
{
    std::map<Cell, Floor> floors = state.floors;
    for (const auto& [cell, floor] : field.marks().floors)
        floors.insert({cell, {.beepers = floor.beepers, .colour = floor.colour}});
    std::erase_if(floors, [](const auto& each) { return each.second == Floor(); });
    return floors;
}

std::set<Cell> endsMarkedOn(const Maze& field)
{
    std::set<Cell> goals = field.marks().goals;
    for (const auto& [cell, floor] : field.marks().floors) {
        if (floor.lowerLetter == U'Б' || floor.upperLetter == U'Б')
            goals.insert(cell);
    }
    return goals;
}

void compareResults(const Target& target, FieldResult& result)
{
    const RobotRun& run = result.run;
    for (const auto& [name, value] : target.results) {
        const auto given = run.results.find(name);
        if (given == run.results.end()) {
            result.wrongResult =
                Message::tr("it gives nothing for %1, where %2 is expected").arg(name).arg(inQuotes(value));
            result.isInDoubt = !trimmed(run.output).empty();
        } else if (given->second != value) {
            result.wrongResult = Message::tr("it gives %1 for %2, where %3 is expected")
                                     .arg(inQuotes(given->second))
                                     .arg(name)
                                     .arg(inQuotes(value));
        }
    }
    if (!target.output.empty() && trimmed(run.output) != target.output) {
        result.wrongResult = Message::tr("it prints %1, and the teacher's solution prints %2")
                                 .arg(inQuotes(trimmed(run.output)))
                                 .arg(inQuotes(target.output));
        result.isInDoubt = true;
    }
}

} // namespace

std::set<Cell> paintedCells(const Maze& field, const RobotState& state)
{
    std::set<Cell> cells = state.paintedBeyond;
    for (int y = 0; y < field.size().height; ++y) {
        for (int x = 0; x < field.size().width; x += BitPlane::wordBits) {
            for (BitPlane::Word bits = state.painted.wordAt({x, y}); bits != 0; bits &= bits - 1)
                cells.insert(cells.end(), {x + std::countr_zero(bits), y});
        }
    }
    for (const auto& [cell, floor] : field.marks().floors) {
        if (floor.painted)
            cells.insert(cell);
    }
    return cells;
}

Target targetOfMarks(const Maze& field)
{
    Target target{.ends = endsMarkedOn(field), .isWalk = true};
    for (const auto& [cell, floor] : field.marks().floors) {
        if (floor.dot || floor.painted)
            target.painted.insert(cell);
        if (floor.dot && !floor.painted)
            target.isWalk = false;
    }
    return target;
}

Target targetOfSolution(const Maze& field, const RobotRun& solution, bool needsSameEnd)
{
    const RobotState before = restingRun(field).state;
    const Pose end = solution.state.pose;
    Target target{.painted = paintedCells(field, solution.state), .results = solution.results};
    const bool paintsNothing = target.painted == paintedCells(field, before);
    target.isWalk = paintsNothing && floorsAfter(field, solution.state) == floorsAfter(field, before);

    if (const std::set<Cell> goals = endsMarkedOn(field); goals.contains(end.cell()) && !needsSameEnd)
        target.ends = goals;
    else if (needsSameEnd || paintsNothing)
        target.ends = {end.cell()};
    if (paintsNothing && target.results.empty())
        target.output = trimmed(solution.output);
    if (solution.model == RobotRun::Model::Karel) {
        target.floors = floorsAfter(field, solution.state);
        if (!target.ends.empty())
            target.heading = end.heading();
    }
    return target;
}

FieldResult judge(RobotRun run, const Maze& field, const Target& target)
{
    FieldResult result{.run = std::move(run), .isWalk = target.isWalk};
    if (target.isByTest) {
        result.passesTest = result.run.mark >= leastPassingTestMark;
        return result;
    }
    const std::set<Cell> painted = paintedCells(field, result.run.state);
    std::ranges::set_difference(target.painted, painted, std::back_inserter(result.missed));
    std::ranges::set_difference(painted, target.painted, std::back_inserter(result.extra));
    result.paintsOfTarget = std::ranges::any_of(painted, [&](Cell cell) {
        return target.painted.contains(cell)
               && !(field.size().contains(cell) && field.marks().floors.isPainted(cell));
    });
    result.endsRight = target.ends.empty() || target.ends.contains(result.run.state.pose.cell());
    result.facesRight = !target.heading || result.run.state.pose.heading() == target.heading;
    if (result.run.hasSucceeded())
        compareResults(target, result);
    if (!target.floors)
        return result;

    std::map<Cell, Floor> left = floorsAfter(field, result.run.state);
    for (const auto& [cell, floor] : *target.floors) {
        if (const auto found = left.extract(cell); !found || found.mapped() != floor)
            result.missed.push_back(cell);
        else if (result.run.state.floors.contains(cell))
            result.paintsOfTarget = true;
    }
    for (const auto& [cell, floor] : left)
        result.extra.push_back(cell);
    return result;
}

int FieldResult::points() const
{
    if (!run.hasSucceeded() || !passesTest || std::max(missed.size(), extra.size()) > mostWrongCellsForOne)
        return 0;
    if (wrongResult || (isWalk && !endsRight))
        return 0;
    return missed.empty() && extra.empty() && endsRight && facesRight ? 2 : 1;
}

Message FieldResult::reason() const
{
    if (!run.hasSucceeded())
        return run.line > 0 ? Message::tr("line %1: %2").arg(run.line).arg(run.message) : run.message;
    if (!passesTest && !run.mark)
        return Message::tr("the program stopped before the course's test gave a mark");
    if (!passesTest)
        return Message::tr("the course's test gives %1 of 10").arg(run.mark.value_or(0));
    if (wrongResult)
        return *wrongResult;

    const Message missing = Message::tr("%n cell(s) missed", nullptr, static_cast<int>(missed.size()));
    const Message spare = Message::tr("%n extra cell(s)", nullptr, static_cast<int>(extra.size()));
    if (!missed.empty() && !extra.empty())
        return Message::tr("%1, %2").arg(missing).arg(spare);
    if (!missed.empty() || !extra.empty())
        return missed.empty() ? spare : missing;
    if (!endsRight)
        return Message::tr("the robot ends in the wrong cell");
    return facesRight ? Message() : Message::tr("the robot ends facing the wrong way");
}

} // namespace gridwright
