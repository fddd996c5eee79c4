#include "core/maze/repair.h"

#include "core/grid/progress.h"
#include "core/maze/area.h"
#include "core/maze/graph.h"

namespace gridwright {
namespace {

/// Disjoint sets of cells.
class DisjointSets {
public:
    explicit DisjointSets(const Maze& maze) : m_size(maze.size()), m_links(m_size.area(), -1) {}

    bool areApart(Wall wall) { return rootBefore(wall) != rootOf(wall.corner); }

    /// Joins the groups on both sides of an inner wall. Returns false if they were already one group.
    bool join(Wall wall)
    {
        int large = rootBefore(wall);
        int small = rootOf(wall.corner);
        if (large == small)
            return false;
        if (link(large) > link(small))
            std::swap(large, small);
        link(large) += std::exchange(link(small), large);
        return true;
    }

private:
    int& link(int index) { return m_links[static_cast<std::size_t>(index)]; }
    int rootBefore(Wall wall)
    {
        return rootOf(wall.corner - (wall.line == Line::Up ? Cell{1, 0} : Cell{0, 1}));
    }

    int rootOf(Cell cell)
    {
        auto at = static_cast<int>(m_size.indexOf(cell));
        for (; link(at) >= 0; at = link(at)) {
            if (link(link(at)) >= 0)
                link(at) = link(link(at));
        }
        return at;
    }

    Size m_size;
    /// For each cell, the index of its parent; for a root, the size of its group negated.
    std::vector<int> m_links;
};

/// A `Wall` packed into a third of the memory, because the largest maze has 33 million of them.
struct PackedWall {
    std::uint32_t x : 15;
    std::uint32_t y : 15;
    std::uint32_t line : 2;

    static PackedWall of(Wall wall)
    {
        return {static_cast<std::uint32_t>(wall.corner.x) & 0x7FFF,
                static_cast<std::uint32_t>(wall.corner.y) & 0x7FFF,
                static_cast<std::uint32_t>(wall.line) & 3};
    }
    Wall unpacked() const { return {{static_cast<int>(x), static_cast<int>(y)}, static_cast<Line>(line)}; }
};

/// Visits the inner walls that are `wanted` in random order, and toggles each for which `flips` returns true.
template <class Wanted, class Flips>
Result<int> flipAtRandom(Maze& maze, Random& random, const Progress& progress, Wanted wanted, Flips flips)
{
    std::vector<PackedWall> walls;
    walls.reserve(2 * maze.size().area());
    for (const Line line : bothLines) {
        for (const Cell corner : innerCorners(maze.cells(), line)) {
            if (wanted(Wall{corner, line}))
                walls.push_back(PackedWall::of({corner, line}));
        }
    }
    random.shuffle(walls);

    int flipped = 0;
    StepCounter counter(progress, walls.size());
    for (const PackedWall packed : walls) {
        if (!counter.advance())
            return cancelled();
        if (const Wall wall = packed.unpacked(); flips(wall)) {
            maze.set(wall, !maze.has(wall));
            ++flipped;
        }
    }
    return flipped;
}

} // namespace

Result<int> connectRegions(Maze& maze, Random& random, const Progress& progress, const Observer& observer)
{
    DisjointSets groups(maze);
    for (const Line line : bothLines) {
        for (const Cell corner : innerCorners(maze.cells(), line)) {
            if (!maze.has({corner, line}))
                groups.join({corner, line});
        }
    }
    return flipAtRandom(
        maze, random, progress, [&](Wall wall) { return groups.areApart(wall) && !maze.touchesSolid(wall); },
        [&](Wall wall) {
            const bool falls = groups.join(wall);
            if (observer)
                observer({falls ? Event::Type::Accept : Event::Type::Reject, edgeAcross(maze, wall)->from,
                          wall.corner});
            return falls;
        });
}

Result<int> removeLoops(Maze& maze, Random& random, const Progress& progress)
{
    DisjointSets groups(maze);
    return flipAtRandom(
        maze, random, progress, [&](Wall wall) { return !maze.has(wall); },
        [&](Wall wall) { return !groups.join(wall); });
}

} // namespace gridwright
