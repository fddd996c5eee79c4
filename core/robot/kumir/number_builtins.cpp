#include "core/robot/kumir/builtin_table.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gridwright::kumir {

namespace {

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
        {"arcctg", [](double x) { return std::atan2(1, x); }},
        {"ctg", [](double x) { return 1 / std::tan(x); }}};
    for (const auto& [name, function] : functions)
        table.addNumber(name, Type::Real, "r", [function](Call call) { return function(call.number(0)); });
}

double randomBetween(Call call, double least, double most, Type type)
{
    if (least > most)
        return call.fail(Message::tr("the range of a random number is empty")).number;
    const double share = std::ldexp(static_cast<double>(call.random.next() >> 11), -53);
    return least + (type == Type::Integer ? std::floor(share * (most - least + 1)) : share * (most - least));
}

void addChance(BuiltinTable& table)
{
    table.addNumber("rnd", Type::Real, "r",
                    [](Call call) { return randomBetween(call, 0, call.number(0), Type::Real); });
    table.addNumber("rand", Type::Real, "rr", [](Call call) {
        return randomBetween(call, call.number(0), call.number(1), Type::Real);
    });
    table.addNumber("irnd", Type::Integer, "i",
                    [](Call call) { return randomBetween(call, 1, call.number(0), Type::Integer); });
    table.addNumber("irand", Type::Integer, "ii", [](Call call) {
        return randomBetween(call, call.number(0), call.number(1), Type::Integer);
    });
}

/// The clock goes by the program's steps and waits, so that a run gives the same mark each time.
void addClock(BuiltinTable& table)
{
    table.addCommand("ждать", "i", [](Call call) { call.waited += std::max(call.number(0), 0.0); });
    table.addNumber("время", Type::Integer, "", [](Call call) {
        constexpr double day = 86'400'000;
        constexpr double stepsInMillisecond = 100;
        return std::floor(std::fmod(
            day / 2 + call.waited + static_cast<double>(call.runtime.steps.count()) / stepsInMillisecond,
            day));
    });
}

} // namespace

/// The interpreter checks that each result is a number, and that a whole one is in range.
void addNumberBuiltins(BuiltinTable& table)
{
    addArithmetic(table);
    addChance(table);
    addClock(table);
}

} // namespace gridwright::kumir
