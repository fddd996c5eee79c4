#include "core/maze/floors.h"

#include <algorithm>
#include <climits>

namespace gridwright {

namespace {

/// Adds a floor to the counts, or takes it out of them.
void tally(Floors::Counts& counts, const Floor& floor, bool isAdded)
{
    const auto count = [isAdded](std::size_t& total, bool isThere) {
        if (isThere)
            total = isAdded ? total + 1 : total - 1;
    };
    count(counts.cells, floor != Floor{});
    count(counts.painted, floor.painted);
    count(counts.colours, floor.colour != Colour::None);
}

} // namespace

Floor Floors::at(Cell cell) const
{
    const std::span<const Detail> found = detailsIn(cell.y, cell.x, cell.x);
    Floor floor = found.empty() ? Floor{} : found.front().floor;
    floor.painted = isPainted(cell);
    return floor;
}

std::span<const Floors::Detail> Floors::detailsIn(int y, int left, int right) const
{
    const std::vector<Detail>& details = rowAt(y).details;
    const auto first = std::ranges::lower_bound(details, left, {}, &Detail::x);
    return {first, std::ranges::upper_bound(first, details.end(), right, {}, &Detail::x)};
}

Cell Floors::firstFrom(Cell cell) const
{
    for (; cell.y < height(); cell = {0, cell.y + 1}) {
        const std::span<const Detail> details = detailsIn(cell.y, cell.x, INT_MAX);
        const std::vector<BitPlane::Word>& painted = rowAt(cell.y).painted;
        int x = details.empty() ? INT_MAX : details.front().x;
        for (int left = BitPlane::wordStart(cell.x); left < x; left += BitPlane::wordBits) {
            const auto index = static_cast<std::size_t>(left / BitPlane::wordBits);
            if (index >= painted.size())
                break;
            if (const BitPlane::Word bits = painted[index] & ~BitPlane::columnsBelow(cell.x, index))
                x = std::min(x, left + std::countr_zero(bits));
        }
        if (x != INT_MAX)
            return {x, cell.y};
    }
    return cell;
}

Floors::Row& Floors::rowToChange(int y)
{
    const auto index = static_cast<std::size_t>(y);
    m_rows.resize(std::max(m_rows.size(), index + 1));
    if (m_rows[index].use_count() != 1)
        m_rows[index] = std::make_shared<Row>(rowAt(y));
    return *m_rows[index];
}

void Floors::set(Cell cell, const Floor& floor)
{
    const Floor before = at(cell);
    if (floor == before)
        return;
    tally(m_counts, before, false);
    tally(m_counts, floor, true);

    Row& row = rowToChange(cell.y);
    if (floor.painted != before.painted) {
        const auto index = static_cast<std::size_t>(cell.x / BitPlane::wordBits);
        row.painted.resize(std::max(row.painted.size(), index + 1));
        row.painted[index] ^= BitPlane::maskOf(cell);
        while (!row.painted.empty() && row.painted.back() == 0)
            row.painted.pop_back();
    }

    Detail detail{cell.x, floor};
    detail.floor.painted = false;
    auto place = std::ranges::lower_bound(row.details, cell.x, {}, &Detail::x);
    if (place != row.details.end() && place->x == cell.x)
        place = row.details.erase(place);
    if (detail.floor != Floor{})
        row.details.insert(place, detail);
}

template <class WordAt>
void Floors::clearRow(int y, WordAt clearedWordAt)
{
    // Most rows lose nothing, and must then stay shared.
    const auto wordOf = [](int x) { return static_cast<std::size_t>(x / BitPlane::wordBits); };
    std::vector<int> columns;
    for (const Detail& detail : rowAt(y).details) {
        if (clearedWordAt(wordOf(detail.x)) & BitPlane::maskOf({detail.x, y}))
            columns.push_back(detail.x);
    }
    for (int left = 0; const BitPlane::Word painted : rowAt(y).painted) {
        for (BitPlane::Word bits = painted & clearedWordAt(wordOf(left)); bits != 0; bits &= bits - 1)
            columns.push_back(left + std::countr_zero(bits));
        left += BitPlane::wordBits;
    }
    // Going from the right moves fewer details.
    std::ranges::reverse(columns);
    for (const int x : columns)
        set({x, y}, {});
}

void Floors::clear(CellRange cells)
{
    for (int y = std::max(cells.first.y, 0); y <= cells.last.y && y < height(); ++y) {
        clearRow(y, [cells](std::size_t index) {
            return BitPlane::columnsBelow(cells.last.x + 1, index)
                   & ~BitPlane::columnsBelow(cells.first.x, index);
        });
    }
}

void Floors::clear(const BitPlane& cells)
{
    for (int y = 0; y < height(); ++y)
        clearRow(y, [&cells, y](std::size_t index) { return cells.row(y)[index]; });
}

std::size_t Floors::bytesApartFrom(const Floors& other) const
{
    std::size_t bytes = std::span(m_rows).size_bytes();
    for (int y = 0; y < height(); ++y) {
        if (const Row& row = rowAt(y); &row != &other.rowAt(y))
            bytes += sizeof(Row) + std::span(row.painted).size_bytes() + std::span(row.details).size_bytes();
    }
    return bytes;
}

bool Floors::operator==(const Floors& other) const
{
    for (int y = 0; y < std::max(height(), other.height()); ++y) {
        if (const Row& row = rowAt(y); &row != &other.rowAt(y) && row != other.rowAt(y))
            return false;
    }
    return true;
}

} // namespace gridwright
