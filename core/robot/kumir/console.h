#pragma once

#include "core/robot/kumir/memory.h"
#include "core/robot/robot.h"

#include <span>

namespace gridwright::kumir {

/// Carries out `ввод` and `вывод`.
class Console {
public:
    Console(Robot& robot, Memory& memory) : m_robot(robot), m_memory(memory) {}

    /// `formats` are the width and the number of decimals, as far as they are given.
    void print(const Value& value, Type type, std::span<const Value> formats);
    Value read(Type type);

private:
    Robot& m_robot;
    Memory& m_memory;
    /// What is left of the line that was read last.
    std::string m_line;
};

} // namespace gridwright::kumir
