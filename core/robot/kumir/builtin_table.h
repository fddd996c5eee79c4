#pragma once

#include "core/robot/kumir/builtins.h"

namespace gridwright::kumir {

using Call = const BuiltinCall&;

/// Gathers the built-in algorithms.
class BuiltinTable {
public:
    /// Each letter of `parameters` is a type: i, r, b, c or s. A capital one comes out, and a string that
    /// comes out also goes in.
    void add(std::string name, Type result, std::string_view parameters, std::function<Value(Call)> run);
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

void addRobotBuiltins(BuiltinTable& table);
void addNumberBuiltins(BuiltinTable& table);
void addStringBuiltins(BuiltinTable& table);

} // namespace gridwright::kumir
