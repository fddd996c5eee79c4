#pragma once

#include "core/grid/random.h"
#include "core/robot/kumir/program.h"
#include "core/robot/robot.h"

#include <span>

namespace gridwright::kumir {

/// One call of a built-in algorithm. It reads its arguments, and sets those that come out.
struct BuiltinCall {
    Robot& robot;
    Random& random;
    std::span<Value> arguments;
    /// Makes a string, within the limit on memory.
    std::function<Value(std::u32string)>& makeString;

    double number(std::size_t index) const { return arguments[index].number; }
    int whole(std::size_t index) const { return arguments[index].whole(); }
    const std::u32string& text(std::size_t index) const { return arguments[index].compound->text; }
    Value fail(Message why) const
    {
        robot.stop(RobotRun::End::Error, std::move(why));
        return Value::of(0);
    }
};

struct Builtin {
    Signature signature;
    std::function<Value(const BuiltinCall&)> run;
};

/// The robot's commands and questions, and then the standard functions.
const std::vector<Builtin>& builtins();

} // namespace gridwright::kumir
