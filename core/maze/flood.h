#pragma once

#include "core/grid/observer.h"
#include "core/maze/maze.h"
#include "core/text/diagnostic.h"

namespace gridwright {

/// Every cell's region and its distance from a start, found by breadth-first search.
class Flood {
public:
    /// Runs the search from a start that is solid only if all cells are. Within the start's region, the
    /// observer gets Enter for each `cell`, with its distance as `value`, and Accept for each newly found
    /// neighbour `other`.
    static Result<Flood> of(const Maze& maze, Cell start, const Progress& progress = {},
                            const Observer& observer = {});

    /// The steps from the start; no value if the cell cannot be reached.
    std::optional<int> distance(Cell cell) const
    {
        const int label = m_labels[m_size.indexOf(cell)];
        return label >= 0 ? std::optional(label) : std::nullopt;
    }
    /// The same for a whole row, in which a negative number stands for no value.
    std::span<const int> distancesOfRow(int y) const
    {
        return std::span(m_labels).subspan(m_size.indexOf({0, y}), static_cast<std::size_t>(m_size.width));
    }
    /// The number of a free cell's region. The start's region is 0, and the others follow in reading order.
    int region(Cell cell) const { return -std::min(m_labels[m_size.indexOf(cell)], 0); }

    int regions() const { return m_regions; }
    int reachedCells() const { return m_reachedCells; }
    int longestDistance() const { return m_longestDistance; }

private:
    /// Returns false if the search was cancelled.
    bool label(auto& search, const Maze& maze, Cell start, const Observer& observer);
    Size m_size;
    /// For each cell, its distance if it is in the start's region, or else its region number negated.
    std::vector<int> m_labels;
    int m_regions = 1;
    int m_reachedCells = 0;
    int m_longestDistance = 0;
};

} // namespace gridwright
