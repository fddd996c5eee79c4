#pragma once

#include "core/robot/kumir/value.h"
#include "core/robot/runtime.h"

namespace gridwright::kumir {

/// Makes the strings and the tables of a run, and ends the run when they pass its limits.
class Memory {
public:
    explicit Memory(Runtime& runtime) : m_runtime(runtime) {}

    /// After a failure these give an empty value of the right kind.
    Value makeString(std::u32string text);
    Value makeTable(std::vector<std::pair<int, int>> bounds);

    void clear(std::vector<Value>& cells);

private:
    Value keep(Compound compound, std::size_t bytes);
    bool hasRoomFor(double bytes);

    Runtime& m_runtime;
    /// Each value shares the count, because it may outlive this object.
    std::shared_ptr<std::size_t> m_bytes = std::make_shared<std::size_t>();
};

} // namespace gridwright::kumir
