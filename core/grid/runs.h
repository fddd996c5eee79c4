#pragma once

#include "core/grid/cell_range.h"

namespace gridwright {

/// Finds the runs of consecutive cells along `step` for which `isOn` holds. It calls `found` with the first
/// cell of each run and the cell just past its end.
template <class IsOn, class Found>
void forEachRun(CellRange cells, Cell step, IsOn isOn, Found found)
{
    if (cells.isEmpty())
        return;
    const CellRange starts{cells.first, step.x == 1 ? Cell{cells.first.x, cells.last.y}
                                                    : Cell{cells.last.x, cells.first.y}};
    for (const Cell start : starts) {
        for (Cell at = start; cells.contains(at); at = at + step) {
            const Cell first = at;
            while (cells.contains(at) && isOn(at))
                at = at + step;
            if (at != first)
                found(first, at);
        }
    }
}

} // namespace gridwright
