#include "core/homework/robot/field_json.h"

#include "core/maze/ends.h"
#include "core/support/messages.h"

#include <QJsonArray>

namespace gridwright {

namespace {

QString colourNameOf(const Floor& floor)
{
    return floor.colour == Colour::None ? QString() : toQString(infoOf(floor.colour).name);
}

QJsonObject cellJson(const TestField& test, Cell cell)
{
    const Floor floor = test.field.marks().floors.at(cell);
    int walls = 0;
    for (const Direction way : allDirections)
        walls |= test.field.isOpen(cell, way) ? 0 : 1 << static_cast<int>(way);
    QJsonObject wanted{{"painted", static_cast<int>(test.target.painted.contains(cell))}};
    if (const auto& floors = test.target.floors) {
        const Floor after = floors->contains(cell) ? floors->at(cell) : Floor();
        wanted.insert(u"beepers", after.beepers);
        wanted.insert(u"colour", colourNameOf(after));
    }
    QJsonObject json{{"walls", walls}, {"wanted", wanted}};
    for (const auto& [name, value] :
         {std::pair<const char*, int>("painted", floor.painted),
          {"beepers", floor.beepers},
          {"dot", floor.dot},
          {"radiation", static_cast<int>(std::clamp(floor.radiation, -1e9, 1e9))},
          {"letter", floor.upperLetter != 0 ? floor.upperLetter : floor.lowerLetter}}) {
        if (value != 0)
            json.insert(name, value);
    }
    if (floor.colour != Colour::None)
        json.insert(u"colour", colourNameOf(floor));
    return json;
}

} // namespace

QJsonObject fieldJson(const TestField& test)
{
    const Maze& field = test.field;
    const auto fromTop = [&field](Cell cell) { return QJsonArray{cell.x, field.size().height - 1 - cell.y}; };
    QJsonArray rows;
    for (int y = field.size().height - 1; y >= 0; --y) {
        QJsonArray row;
        for (int x = 0; x < field.size().width; ++x)
            row.append(cellJson(test, {x, y}));
        rows.append(row);
    }
    QJsonArray ends;
    for (const Cell end : test.target.ends)
        ends.append(fromTop(end));
    QJsonObject results;
    for (const auto& [name, value] : test.target.results)
        results.insert(toQString(name), toQString(value));
    return {{"cells", rows},
            {"start", fromTop(startOf(field))},
            {"heading", static_cast<int>(Robot(field, {}).state().pose.heading())},
            {"bag", field.marks().bag},
            {"ends", ends},
            {"last heading", test.target.heading ? static_cast<int>(*test.target.heading) : QJsonValue()},
            {"results", results},
            {"output", toQString(test.target.output)}};
}

} // namespace gridwright
