#pragma once

#include "core/grid/random.h"
#include "core/robot/kumir/memory.h"
#include "core/robot/kumir/program.h"

#include <span>

namespace gridwright::kumir {

/// One call of a built-in algorithm. It reads its arguments, and sets those that come out.
struct BuiltinCall {
    Runtime& runtime;
    Robot& robot;
    Memory& memory;
    Random& random;
    /// The milliseconds that the program has asked to wait. Only its clock shows them.
    double& waited;
    std::span<Value> arguments;

    double number(std::size_t index) const { return arguments[index].number; }
    int whole(std::size_t index) const { return arguments[index].whole(); }
    const std::u32string& text(std::size_t index) const { return arguments[index].compound->text; }
    Value fail(Message why) const
    {
        runtime.log.fail(std::move(why));
        return Value::of(0);
    }
};

struct Builtin {
    Signature signature;
    std::function<Value(const BuiltinCall&)> run;
    bool needsRobot = false;
};

/// The robot's commands and questions, and then the standard functions.
const std::vector<Builtin>& builtins();

} // namespace gridwright::kumir
