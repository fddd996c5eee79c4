#include "core/robot/kumir/builtin_table.h"

#include <algorithm>
#include <cmath>

namespace gridwright::kumir {

namespace {

void addCommands(BuiltinTable& table)
{
    const std::array<std::string, 4> moves{"вверх", "вправо", "вниз", "влево"};
    const std::array<std::string, 4> sides{"сверху", "справа", "снизу", "слева"};
    for (const Direction way : allDirections) {
        const auto index = static_cast<std::size_t>(way);
        table.addCommand(moves[index], "", [way](Call call) { call.robot.move(way); });
        table.addNumber(sides[index] + " свободно", Type::Truth, "",
                        [way](Call call) { return !call.robot.isBlocked(way); });
        table.addNumber(sides[index] + " стена", Type::Truth, "",
                        [way](Call call) { return call.robot.isBlocked(way); });
    }
    table.addCommand("закрасить", "", [](Call call) { call.robot.paint(); });
    table.addNumber("клетка закрашена", Type::Truth, "",
                    [](Call call) { return call.robot.isPainted(call.robot.cell()); });
    table.addNumber("клетка чистая", Type::Truth, "",
                    [](Call call) { return !call.robot.isPainted(call.robot.cell()); });
    table.addNumber("радиация", Type::Real, "",
                    [](Call call) { return call.robot.floorAt(call.robot.cell()).radiation; });
    table.addNumber("температура", Type::Integer, "",
                    [](Call call) { return std::trunc(call.robot.floorAt(call.robot.cell()).temperature); });
}

/// A course's tests look at the whole field. They count rows and columns from 1 at the top left.
void addInspection(BuiltinTable& table)
{
    table.addCommand("@@размер поля", "II", [](Call call) {
        call.arguments[0] = Value::of(call.robot.field().size().height);
        call.arguments[1] = Value::of(call.robot.field().size().width);
    });
    table.addCommand("@@робот", "II", [](Call call) {
        call.arguments[0] = Value::of(call.robot.field().size().height - call.robot.cell().y);
        call.arguments[1] = Value::of(call.robot.cell().x + 1);
    });
    const auto add = [&table](const char* name, Type result, double (*read)(const Floor&)) {
        table.add(name, result, "ii", [read](Call call) {
            const Size size = call.robot.field().size();
            if (call.whole(0) < 1 || call.whole(0) > size.height || call.whole(1) < 1
                || call.whole(1) > size.width)
                return call.fail(Message::tr("the field has no cell in row %1 and column %2")
                                     .arg(call.whole(0))
                                     .arg(call.whole(1)));
            const Cell cell{call.whole(1) - 1, size.height - call.whole(0)};
            Floor floor = call.robot.floorAt(cell);
            floor.painted = call.robot.isPainted(cell);
            return Value::of(read(floor));
        });
    };
    add("@@метка", Type::Truth, [](const Floor& floor) { return floor.dot ? 1.0 : 0.0; });
    add("@@закрашена", Type::Truth, [](const Floor& floor) { return floor.painted ? 1.0 : 0.0; });
    add("@@верхняя буква", Type::Character,
        [](const Floor& floor) -> double { return std::max(floor.upperLetter, U' '); });
    add("@@нижняя буква", Type::Character,
        [](const Floor& floor) -> double { return std::max(floor.lowerLetter, U' '); });
    add("@@температура", Type::Integer, [](const Floor& floor) { return std::trunc(floor.temperature); });
    add("@@радиация", Type::Real, [](const Floor& floor) { return floor.radiation; });
}

} // namespace

void addRobotBuiltins(BuiltinTable& table)
{
    addCommands(table);
    addInspection(table);
    for (Builtin& builtin : table.rows)
        builtin.needsRobot = true;
    table.addCommand("@поставить оценку", "i",
                     [](Call call) { call.runtime.log.run().mark = call.whole(0); });
}

} // namespace gridwright::kumir
