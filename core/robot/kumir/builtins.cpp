#include "core/robot/kumir/builtins.h"

#include "core/text/characters.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gridwright::kumir {
namespace {

using Call = const BuiltinCall&;

class BuiltinTable {
public:
    /// Each letter of `parameters` is a type: i, r, b, c or s. A capital one comes out.
    void add(std::string name, Type result, std::string_view parameters, std::function<Value(Call)> run)
    {
        Signature signature{std::move(name), result};
        for (const char letter : parameters)
            signature.parameters.push_back(
                {.name = {},
                 .type = static_cast<Type>(std::string_view(" irbcs").find(static_cast<char>(letter | 0x20))),
                 .mode = letter < 'a' ? Variable::Mode::Out : Variable::Mode::In});
        rows.push_back({std::move(signature), std::move(run)});
    }

    void addCommand(std::string name, std::string_view parameters, auto run)
    {
        add(std::move(name), Type::None, parameters, [run](Call call) {
            run(call);
            return Value();
        });
    }

    void addNumber(std::string name, Type result, std::string_view parameters, auto compute)
    {
        add(std::move(name), result, parameters,
            [compute](Call call) { return Value::of(static_cast<double>(compute(call))); });
    }

    std::vector<Builtin> rows;
};

void addRobot(BuiltinTable& table)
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
    table.addCommand("@поставить оценку", "i", [](Call call) { call.robot.run().mark = call.whole(0); });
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

/// The interpreter checks that each result is a number, and that a whole one is in range.
void addArithmetic(BuiltinTable& table)
{
    const auto quotientOf = [](Call call) {
        return call.number(1) > 0
                   ? std::floor(call.number(0) / call.number(1))
                   : call.fail(Message::tr("div and mod divide only by a number above 0")).number;
    };
    table.addNumber("div", Type::Integer, "ii", quotientOf);
    table.addNumber("mod", Type::Integer, "ii",
                    [=](Call call) { return call.number(0) - quotientOf(call) * call.number(1); });
    for (const auto& [prefix, type, letter] :
         {std::tuple<std::string, Type, char>("i", Type::Integer, 'i'), {"", Type::Real, 'r'}}) {
        table.addNumber(prefix + "abs", type, std::string(1, letter),
                        [](Call call) { return std::abs(call.number(0)); });
        table.addNumber(prefix + "min", type, std::string(2, letter),
                        [](Call call) { return std::min(call.number(0), call.number(1)); });
        table.addNumber(prefix + "max", type, std::string(2, letter),
                        [](Call call) { return std::max(call.number(0), call.number(1)); });
    }
    table.addNumber("sign", Type::Integer, "r", [](Call call) {
        return static_cast<int>(call.number(0) > 0) - static_cast<int>(call.number(0) < 0);
    });
    table.addNumber("int", Type::Integer, "r", [](Call call) { return std::floor(call.number(0)); });
    table.addNumber("МАКСЦЕЛ", Type::Integer, "",
                    [](Call) { return std::numeric_limits<std::int32_t>::max(); });
    table.addNumber("МАКСВЕЩ", Type::Real, "", [](Call) { return std::numeric_limits<double>::max(); });
    const std::initializer_list<std::pair<const char*, double (*)(double)>> functions{
        {"sqrt", std::sqrt},
        {"sin", std::sin},
        {"cos", std::cos},
        {"tg", std::tan},
        {"arcsin", std::asin},
        {"arccos", std::acos},
        {"arctg", std::atan},
        {"ln", std::log},
        {"lg", std::log10},
        {"exp", std::exp},
        {"ctg", [](double x) { return 1 / std::tan(x); }}};
    for (const auto& [name, function] : functions)
        table.addNumber(name, Type::Real, "r", [function](Call call) { return function(call.number(0)); });

    const auto share = [](Call call) {
        return std::ldexp(static_cast<double>(call.random.next() >> 11), -53);
    };
    table.addNumber("rnd", Type::Real, "r", [=](Call call) { return share(call) * call.number(0); });
    table.addNumber("rand", Type::Real, "rr", [=](Call call) {
        return call.number(0) + share(call) * (call.number(1) - call.number(0));
    });
    table.addNumber("irnd", Type::Integer, "i",
                    [=](Call call) { return 1 + std::floor(share(call) * call.number(0)); });
    table.addNumber("irand", Type::Integer, "ii", [=](Call call) {
        return call.number(0) + std::floor(share(call) * (call.number(1) - call.number(0) + 1));
    });
    table.addCommand("ждать", "i", [](Call) {});
}

void addStrings(BuiltinTable& table)
{
    table.addNumber("длин", Type::Integer, "s", [](Call call) { return call.text(0).size(); });
    table.addNumber("юникод", Type::Integer, "c", [](Call call) { return call.number(0); });
    table.add("юнисимвол", Type::Character, "i", [](Call call) {
        return call.whole(0) >= 0 && call.whole(0) < 0xD800
                   ? call.arguments[0]
                   : call.fail(Message::tr("no character has the code %1").arg(call.whole(0)));
    });
    for (const Type type : {Type::Integer, Type::Real}) {
        const std::string name(nameOf(type));
        table.add(name + "_в_лит", Type::String, type == Type::Integer ? "i" : "r",
                  [type](Call call) { return call.makeString(decoded(textOf(call.arguments[0], type))); });
        table.addNumber("лит_в_" + name, type, "sB", [type](Call call) {
            const std::string text = call.text(0).size() < 400 ? textOf(call.arguments[0], Type::String) : "";
            const std::optional<double> number =
                type == Type::Integer ? std::optional<double>(toInt(text)) : toNumber(text);
            call.arguments[1] = Value::of(number ? 1 : 0);
            return number.value_or(0);
        });
    }
}

} // namespace

const std::vector<Builtin>& builtins()
{
    static const std::vector<Builtin> rows = [] {
        BuiltinTable table;
        for (const auto add : {addRobot, addInspection, addArithmetic, addStrings})
            add(table);
        return table.rows;
    }();
    return rows;
}

} // namespace gridwright::kumir
