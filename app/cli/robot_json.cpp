#include "app/cli/robot_json.h"

#include "core/robot/marking.h"
#include "core/support/messages.h"

#include <algorithm>

namespace gridwright {
namespace {

std::vector<Cell> sortedByColumn(const std::set<Cell>& cells)
{
    std::vector<Cell> sorted(cells.begin(), cells.end());
    std::ranges::stable_sort(sorted, {}, &Cell::x);
    return sorted;
}

QJsonArray beepersOn(const Marks& marks)
{
    std::set<Cell> cells;
    for (const auto& [cell, floor] : marks.floors) {
        if (floor.beepers > 0)
            cells.insert(cell);
    }
    QJsonArray beepers;
    for (const Cell cell : sortedByColumn(cells))
        beepers.append(QJsonArray{cell.x, cell.y, marks.floors.at(cell).beepers});
    return beepers;
}

} // namespace

QJsonArray jsonOf(Cell cell)
{
    return {cell.x, cell.y};
}

QJsonArray jsonOf(const std::set<Cell>& cells)
{
    QJsonArray list;
    for (const Cell cell : sortedByColumn(cells))
        list.append(jsonOf(cell));
    return list;
}

QJsonObject jsonOf(const RobotRun& run, const Maze& field)
{
    constexpr std::array ends{"finished", "goal", "crashed", "error", "limit"};
    constexpr std::array headings{"north", "northeast", "east", "southeast",
                                  "south", "southwest", "west", "northwest"};
    QJsonObject json{{"end", ends[static_cast<std::size_t>(run.end)]},
                     {"moves", run.state.moves},
                     {"at", jsonOf(run.state.pose.cell())},
                     {"painted", jsonOf(paintedCells(field, run.state))},
                     {"line", run.line > 0 ? QJsonValue(run.line) : QJsonValue()},
                     {"message", run.hasSucceeded() ? QJsonValue() : toQString(run.message)},
                     {"output", toQString(run.output)}};
    if (run.model != RobotRun::Model::Painter)
        json.insert(u"heading", headings[static_cast<std::size_t>(run.state.pose.eighths)]);
    if (run.model == RobotRun::Model::Karel)
        json.insert(u"beepers", beepersOn(fieldAfter(field, run.state, run.model).marks()));
    if (run.model == RobotRun::Model::Mouse) {
        json.insert(u"turns", run.state.turns);
        json.insert(u"score", run.score.value_or(0));
    }
    return json;
}

} // namespace gridwright
