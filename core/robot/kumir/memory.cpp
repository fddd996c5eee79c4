#include "core/robot/kumir/memory.h"

#include "core/robot/kumir/interpreter.h"

namespace gridwright::kumir {

bool Memory::hasRoomFor(double bytes)
{
    if (static_cast<double>(*m_bytes) + bytes > mostMebibytes << 20)
        m_runtime.log.fail(
            Message::tr("the tables and strings need more memory than the limit, %1 MiB").arg(mostMebibytes));
    return m_runtime.log.isRunning();
}

Value Memory::keep(Compound compound, std::size_t bytes)
{
    // Making a large value takes as long as many steps, and so counts as many.
    m_runtime.steps.charge(bytes / 256);
    *m_bytes += bytes;
    return {0, true,
            std::shared_ptr<Compound>(new Compound(std::move(compound)),
                                      [total = m_bytes, bytes](const Compound* dead) {
                                          *total -= bytes;
                                          delete dead;
                                      })};
}

Value Memory::makeString(std::u32string text)
{
    if (text.size() > mostCharacters)
        m_runtime.log.fail(
            Message::tr("this string is longer than the limit, %1 characters").arg(mostCharacters));
    const std::size_t bytes = sizeof(Compound) + text.size() * sizeof(char32_t);
    return hasRoomFor(static_cast<double>(bytes)) ? keep({std::move(text)}, bytes) : keep({}, 0);
}

Value Memory::makeTable(std::vector<std::pair<int, int>> bounds)
{
    double cells = 1;
    for (const auto& [first, last] : bounds)
        cells *= std::max(0.0, 1.0 + last - first);
    if (!hasRoomFor(cells * sizeof(Value)))
        return keep({}, 0);
    const auto count = static_cast<std::size_t>(cells);
    return keep({{}, std::vector<Value>(count), std::move(bounds)}, sizeof(Compound) + count * sizeof(Value));
}

void Memory::clear(std::vector<Value>& cells)
{
    m_runtime.steps.charge(cells.size() / 8);
    cells.assign(cells.size(), {});
}

} // namespace gridwright::kumir
