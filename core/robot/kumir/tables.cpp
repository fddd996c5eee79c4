#include "core/robot/kumir/tables.h"

#include "core/text/characters.h"

#include <algorithm>

namespace gridwright::kumir {

std::vector<std::pair<int, int>> Tables::checked(const Variable& table, std::span<const Value> bounds)
{
    std::vector<std::pair<int, int>> pairs;
    for (std::size_t index = 0; index < bounds.size(); index += 2) {
        const auto [first, last] = pairs.emplace_back(bounds[index].whole(), bounds[index + 1].whole());
        if (last < first)
            m_log.fail(Message::tr("the table %1 has no cells, because an index runs from %2 to %3")
                           .arg(inQuotes(table.name))
                           .arg(first)
                           .arg(last));
    }
    return pairs;
}

Value Tables::make(const Variable& table, std::span<const Value> bounds)
{
    return m_memory.makeTable(checked(table, bounds));
}

Value Tables::copyOf(const Value& table)
{
    const Compound& whole = table.compound->whole ? *table.compound->whole : *table.compound;
    const Value copy = m_memory.makeTable(whole.bounds);
    if (m_log.isRunning())
        copy.compound->cells = whole.cells;
    return {0, true,
            std::make_shared<Compound>(Compound{.bounds = table.compound->bounds, .whole = copy.compound})};
}

Value Tables::asParameter(const Variable& parameter, const Value& table, std::span<const Value> bounds)
{
    Compound view{.bounds = checked(parameter, bounds),
                  .whole = table.compound->whole ? table.compound->whole : table.compound};
    for (std::size_t index = 0; auto& [first, last] : view.bounds) {
        first = std::max(first, view.whole->bounds[index].first);
        last = std::min(last, view.whole->bounds[index++].second);
    }
    if (parameter.mode == Variable::Mode::Out)
        m_memory.clear(view.whole->cells);
    return {0, true, std::make_shared<Compound>(std::move(view))};
}

Value* Tables::cellOf(const Variable& table, Compound& compound, std::span<const Value> indices)
{
    Compound& whole = compound.whole ? *compound.whole : compound;
    std::size_t offset = 0;
    for (std::size_t dimension = 0; dimension < indices.size(); ++dimension) {
        const int index = indices[dimension].whole();
        if (const auto [first, last] = compound.bounds[dimension]; index < first || index > last) {
            m_log.fail(Message::tr("there is no cell %1, because that index runs from %2 to %3")
                           .arg(inQuotes(nameOfCell(table, indices)))
                           .arg(first)
                           .arg(last));
            return nullptr;
        }
        const auto [first, last] = whole.bounds[dimension];
        offset = offset * static_cast<std::size_t>(1 + std::int64_t{last} - first)
                 + static_cast<std::size_t>(std::int64_t{index} - first);
    }
    return &whole.cells[offset];
}

std::string Tables::nameOfCell(const Variable& table, std::span<const Value> indices)
{
    return table.name + '['
           + commaList(indices, [](const Value& index) { return std::to_string(index.whole()); }) + ']';
}

} // namespace gridwright::kumir
