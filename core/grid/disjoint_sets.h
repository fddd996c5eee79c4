#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace gridwright {

/// Numbered items in groups that can be joined. Each item starts in a group of its own.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t items) : m_links(items, -1) {}

    /// Returns the one item that stands for the whole group.
    std::size_t rootOf(std::size_t item)
    {
        for (; m_links[item] >= 0; item = parentOf(item)) {
            if (m_links[parentOf(item)] >= 0)
                m_links[item] = m_links[parentOf(item)];
        }
        return item;
    }

    /// Returns false if the two were in one group already.
    bool join(std::size_t item, std::size_t other)
    {
        std::size_t large = rootOf(item);
        std::size_t small = rootOf(other);
        if (large == small)
            return false;
        if (m_links[large] > m_links[small])
            std::swap(large, small);
        m_links[large] += std::exchange(m_links[small], static_cast<int>(large));
        return true;
    }

private:
    std::size_t parentOf(std::size_t item) const { return static_cast<std::size_t>(m_links[item]); }

    /// For each item, its parent; for a root, the size of its group negated.
    std::vector<int> m_links;
};

} // namespace gridwright
