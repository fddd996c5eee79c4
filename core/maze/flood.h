#pragma once

#include "core/grid/observer.h"
#include "core/maze/maze.h"
#include "core/text/diagnostic.h"

namespace gridwright {

/// Every cell's region and its distance from a start, found by breadth-first search.
class Flood {
public:
    /// In the start's region, tells Enter for each `cell` with its distance, and Accept for each `other` that
    /// it finds.
    static Result<Flood> of(const Maze& maze, Cell start, const Progress& progress = {},
                            const Observer& observer = {});

    /// No value where the start does not lead.
    std::optional<int> distance(Cell cell) const
    {
        const int label = m_labels[m_size.indexOf(cell)];
        return label >= 0 ? std::optional(label) : std::nullopt;
    }
    /// The start's region is 0, and the others follow in reading order.
    int region(Cell cell) const { return -std::min(m_labels[m_size.indexOf(cell)], 0); }

    int regions() const { return m_regions; }
    int reachedCells() const { return m_reachedCells; }
    int longestDistance() const { return m_longestDistance; }

private:
    Size m_size;
    /// A distance, or minus a region: only the start's region has distances, so one number holds both.
    std::vector<int> m_labels;
    int m_regions = 1;
    int m_reachedCells = 0;
    int m_longestDistance = 0;
};

} // namespace gridwright
