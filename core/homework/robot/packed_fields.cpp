#include "core/homework/robot/packed_fields.h"

#include "core/files/json.h"
#include "core/grid/limits.h"
#include "core/maze/border.h"
#include "core/maze/ends.h"
#include "core/support/messages.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

namespace gridwright {

namespace {

QJsonArray flatList(const auto& cells)
{
    QJsonArray numbers;
    for (const Cell cell : cells)
        numbers << cell.x << cell.y;
    return numbers;
}

std::set<Cell> cellsOfList(const QJsonValue& list)
{
    const QJsonArray numbers = list.toArray();
    std::set<Cell> cells;
    for (qsizetype at = 0; at + 1 < numbers.size(); at += 2)
        cells.insert({numbers[at].toInt(), numbers[at + 1].toInt()});
    return cells;
}

QJsonArray floorsJson(const auto& floors)
{
    QJsonArray list;
    for (const auto& [cell, floor] : floors) {
        list << QJsonObject{
            {"x", cell.x},
            {"y", cell.y},
            {"painted", floor.painted},
            {"dot", floor.dot},
            {"upper", static_cast<int>(floor.upperLetter)},
            {"lower", static_cast<int>(floor.lowerLetter)},
            {"radiation", floor.radiation},
            {"temperature", floor.temperature},
            {"beepers", floor.beepers},
            {"colour", floor.colour == Colour::None ? QString() : toQString(infoOf(floor.colour).name)}};
    }
    return list;
}

std::map<Cell, Floor> floorsOfList(const QJsonValue& list, Size size)
{
    std::map<Cell, Floor> floors;
    for (const QJsonValue each : list.toArray()) {
        const auto letter = [&each](QStringView key) {
            return static_cast<char32_t>(std::clamp(each[key].toInt(), 0, 0xD7FF));
        };
        if (const Cell cell{each[u"x"].toInt(), each[u"y"].toInt()}; size.contains(cell))
            floors[cell] = {each[u"painted"].toBool(),
                            each[u"dot"].toBool(),
                            letter(u"upper"),
                            letter(u"lower"),
                            each[u"radiation"].toDouble(),
                            each[u"temperature"].toDouble(),
                            std::clamp(each[u"beepers"].toInt(), 0, Marks::mostBeepers),
                            colourNamed(each[u"colour"].toString().toStdString()).value_or(Colour::None)};
    }
    return floors;
}

std::optional<Maze> mazeOfJson(const QJsonValue& json)
{
    const Size size{json[u"width"].toInt(), json[u"height"].toInt()};
    const std::set<Cell> start = cellsOfList(json[u"start"]);
    if (start.empty() || !size.contains(*start.begin())
        || std::max(size.width, size.height) > limits::mazeSide || size.area() > 1 << 20)
        return std::nullopt;

    Maze field = json[u"endless"].toBool() ? Maze(size) : borderedMaze(size);
    for (const Cell half : cellsOfList(json[u"walls"])) {
        if (const Cell corner{half.x >> 1, half.y >> 1}; size.contains(corner))
            field.set({corner, (half.x & 1) == 0 ? Line::Up : Line::Right}, true);
    }
    field.marks() = {.start = *start.begin(),
                     .goals = cellsOfList(json[u"goals"]),
                     .heading = allDirections[json[u"heading"].toInt() & 3],
                     .bag = std::clamp(json[u"bag"].toInt(), Marks::endlessBag, Marks::mostBeepers),
                     .isEndless = json[u"endless"].toBool()};
    std::erase_if(field.marks().goals, [size](Cell goal) { return !size.contains(goal); });
    for (const auto& [cell, floor] : floorsOfList(json[u"floors"], size))
        field.marks().floors.set(cell, floor);
    return field;
}

Target targetOfJson(const QJsonValue& json, Size size)
{
    Target target{.painted = cellsOfList(json[u"painted"]),
                  .ends = cellsOfList(json[u"ends"]),
                  .output = json[u"output"].toString().toStdString(),
                  .isWalk = json[u"walk"].toBool(),
                  .isByTest = json[u"by test"].toBool()};
    if (json[u"last heading"].isDouble())
        target.heading = allDirections[json[u"last heading"].toInt() & 3];
    const QJsonObject results = json[u"results"].toObject();
    for (const QString& name : results.keys())
        target.results[name.toStdString()] = results[name].toString().toStdString();
    if (json[u"floors after"].isArray())
        target.floors = floorsOfList(json[u"floors after"], size);
    return target;
}

QJsonArray variationJson(const Variation& variation)
{
    const auto& [from, to, label, isFixed] = variation.dimension;
    return {static_cast<int>(variation.kind),
            toQString(variation.letter),
            variation.drawn,
            variation.value,
            from.x,
            from.y,
            to.x,
            to.y,
            toQString(label)};
}

Variation variationOfJson(const QJsonValue& json)
{
    const auto kind =
        static_cast<Unknown::Kind>(std::clamp(json[0].toInt(), 0, static_cast<int>(Unknown::Kind::Steps)));
    const auto at = [&json](int index) {
        return std::clamp(json[index].toDouble(), 0.0, double{limits::mazeSide});
    };
    return {kind,
            json[1].toString().toStdString(),
            json[2].toInt(),
            json[3].toInt(),
            {{at(4), at(5)}, {at(6), at(7)}, json[8].toString().toStdString()}};
}

} // namespace

QJsonObject fieldJson(const TestField& test)
{
    const Maze& field = test.field;
    const Target& target = test.target;
    QJsonObject results;
    for (const auto& [name, value] : target.results)
        results.insert(toQString(name), toQString(value));
    QJsonObject json{{"width", field.size().width},
                     {"height", field.size().height},
                     {"endless", field.marks().isEndless},
                     {"walls", flatList(innerWallsOf(field))},
                     {"floors", floorsJson(field.marks().floors)},
                     {"start", flatList(std::array{startOf(field)})},
                     {"goals", flatList(field.marks().goals)},
                     {"heading", static_cast<int>(field.marks().heading.value_or(Direction::Right))},
                     {"bag", field.marks().bag},
                     {"painted", flatList(target.painted)},
                     {"ends", flatList(target.ends)},
                     {"last heading", target.heading ? static_cast<int>(*target.heading) : QJsonValue()},
                     {"results", results},
                     {"output", toQString(target.output)},
                     {"walk", target.isWalk},
                     {"by test", target.isByTest}};
    if (target.floors)
        json.insert(u"floors after", floorsJson(*target.floors));
    return json;
}

std::string packFields(const std::vector<TestField>& fields)
{
    QJsonArray list;
    for (const TestField& each : fields) {
        QJsonObject json = fieldJson(each);
        json.insert(u"drawn", each.isDrawn);
        json.insert(u"moves", each.moves);
        if (each.variation)
            json.insert(u"variation", variationJson(*each.variation));
        list << json;
    }
    return qCompress(jsonText(list)).toBase64().toStdString();
}

Result<std::vector<TestField>> unpackFields(const std::string& packed)
{
    constexpr quint32 mostBytes = 64 << 20;
    constexpr qsizetype mostFields = 2000;
    const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(packed));
    const bool isSmall = bytes.size() > 4 && qFromBigEndian<quint32>(bytes.constData()) <= mostBytes;
    const QJsonArray list = isSmall ? QJsonDocument::fromJson(qUncompress(bytes)).array() : QJsonArray();

    std::vector<TestField> fields;
    for (const QJsonValue json : list) {
        const std::optional<Maze> field = list.size() <= mostFields ? mazeOfJson(json) : std::nullopt;
        if (!field)
            break;
        fields.push_back({*field,
                          targetOfJson(json, field->size()),
                          json[u"drawn"].toBool(),
                          {},
                          std::clamp(json[u"moves"].toInt(), 0, 1 << 20)});
        if (json[u"variation"].isArray())
            fields.back().variation = variationOfJson(json[u"variation"]);
    }
    if (fields.empty() || std::cmp_not_equal(fields.size(), list.size()))
        return failure(
            Message::tr("the task's hidden fields are damaged; ask the teacher for the file again"));
    return fields;
}

} // namespace gridwright
