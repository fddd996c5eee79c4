#pragma once

#include "core/robot/kumir/memory.h"
#include "core/robot/kumir/program.h"

#include <span>

namespace gridwright::kumir {

/// Makes tables and finds their cells. Each fault ends the run. `bounds` are the first and the last index of
/// each dimension in turn.
class Tables {
public:
    Tables(RunLog& log, Memory& memory) : m_log(log), m_memory(memory) {}

    Value make(const Variable& table, std::span<const Value> bounds);
    Value copyOf(const Value& table);
    /// A parameter has the cells that lie within both the table's bounds and its own. A result starts empty.
    Value asParameter(const Variable& parameter, const Value& table, std::span<const Value> bounds);
    Value* cellOf(const Variable& table, Compound& compound, std::span<const Value> indices);

    static std::vector<Value>& cellsOf(Compound& table)
    {
        return table.whole ? table.whole->cells : table.cells;
    }
    static std::string nameOfCell(const Variable& table, std::span<const Value> indices);

private:
    std::vector<std::pair<int, int>> checked(const Variable& table, std::span<const Value> bounds);

    RunLog& m_log;
    Memory& m_memory;
};

} // namespace gridwright::kumir
