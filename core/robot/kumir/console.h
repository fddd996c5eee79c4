#pragma once

#include "core/robot/kumir/memory.h"
#include "core/robot/runtime.h"

namespace gridwright::kumir {

/// Carries out `ввод` and `вывод`.
class Console {
public:
    Console(Runtime& runtime, Memory& memory) : m_runtime(runtime), m_memory(memory) {}

    /// A width or a number of decimals that is not given is negative.
    void print(const Value& value, Type type, int width, int decimals);
    Value read(Type type);
    void skipLine() { m_line.clear(); }

private:
    bool takeNextLine();

    Runtime& m_runtime;
    Memory& m_memory;
    /// What is left of the line that was read last.
    std::string m_line;
};

} // namespace gridwright::kumir
